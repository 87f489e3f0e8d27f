import type { CommandLine } from 'electron';
import { setFlagsFromString } from 'node:v8';

/**
 * A game makes a steady trickle of short-lived objects, which V8 would answer by growing each heap by tens of
 * megabytes. Small heaps are collected more often, but each time for too short a while to cost a frame.
 */
const FRUGAL_HEAP = [
  '--max-semi-space-size=1',
  '--semi-space-growth-factor=1',
  '--heap-growing-percent=10',
  // V8 tidies a heap twice when it falls idle, which is nearly all that a waiting table costs.
  '--memory-reducer-gc-count=1',
].join(' ');

/**
 * It makes V8's compilers wait for a collection of garbage. In a page they can then hold every thread of Chromium's
 * pool while the page waits on that pool for a font, and the window freezes for good. Node has a pool of its own.
 */
const MAIN_PROCESS_ONLY = '--optimize-for-size';

/** The page is quick enough without V8's middle compiler, whose code and threads cost megabytes. */
const PAGE_ONLY = '--no-maglev';

const FRUGAL_FEATURES = [
  // The network service never has anything to do, so it needs no process of its own.
  'NetworkServiceInProcess2',
  // Otherwise the board's canvas keeps three spare copies of itself for good.
  'Canvas2DReclaimUnusedResources',
];

/** Must be called before the app is ready. */
export function spareOtherProcesses(commandLine: CommandLine): void {
  commandLine.appendSwitch('js-flags', `${FRUGAL_HEAP} ${PAGE_ONLY}`);
  commandLine.appendSwitch('enable-features', FRUGAL_FEATURES.join());
}

/** Best left until the launch is over: once a flag changes, V8 rejects the compiled code that Node ships with. */
export function spareMainProcess(): void {
  setFlagsFromString(`${FRUGAL_HEAP} ${MAIN_PROCESS_ONLY}`);
}
