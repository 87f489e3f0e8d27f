import type { CommandLine } from 'electron';
import { setFlagsFromString } from 'node:v8';

/**
 * A game makes a steady trickle of short-lived objects, which V8 would answer by growing each heap by tens of
 * megabytes. Small heaps are collected more often, but each time for too short a while to cost a frame.
 */
const FRUGAL_HEAP = '--optimize-for-size --semi-space-growth-factor=1';

/** Must be called before the app is ready. */
export function spareOtherProcesses(commandLine: CommandLine): void {
  commandLine.appendSwitch('js-flags', FRUGAL_HEAP);
  // The network service never has anything to do, so it needs no process of its own.
  commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
}

/** Best left until the launch is over: once a flag changes, V8 rejects the compiled code that Node ships with. */
export function spareMainProcess(): void {
  setFlagsFromString(FRUGAL_HEAP);
}
