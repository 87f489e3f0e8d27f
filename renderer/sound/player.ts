// Decides what is played. The audio device is opened on first use, and sleeps whenever it falls silent.

import { useEffect } from 'react';
import { useApp } from '../state/app';
import { EFFECTS, type SoundName } from './effects';
import { createMixer, setVolume, type Mixer } from './mixer';
import { startWaltz } from './waltz';

/** A running context costs processor time even when silent, so it is suspended after this much quiet. */
const IDLE_MS = 1500;
/** An effect later than this no longer belongs to what is on screen, and is dropped. */
const STALE_MS = 300;
/** Copies of one effect closer than this would only add up to a louder one. */
const REPEAT_MS = 35;
/** Time for the audio thread to see an effect before it is due, so that its attack is not cut off. */
const LEAD_SECONDS = 0.01;

interface Device {
  context: AudioContext;
  mixer: Mixer;
  /** `state` still reads "running" for a moment after `suspend()`, so it cannot be trusted. */
  isAwake: boolean;
  /** Carries the scheduled effects, so that muting can discard them all at once. */
  bus?: GainNode;
  stopWaltz?: () => void;
}

let device: Device | undefined;
let levels = { effects: 0, music: 0 };
/** Times are on the `performance.now()` clock, since the audio clock stands still while the device sleeps. */
let cues: { name: SoundName; dueMs: number }[] = [];
const lastDueMs = new Map<SoundName, number>();
let quietAtMs = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function setVolumes({ mixer, isAwake }: Device): void {
  setVolume(mixer.effects, levels.effects, isAwake);
  setVolume(mixer.music, levels.music, isAwake);
}

function perform(open: Device): void {
  const { context, mixer } = open;
  const now = performance.now();
  open.isAwake = true;
  for (const { name, dueMs } of cues.splice(0).filter((cue) => cue.dueMs >= now - STALE_MS)) {
    if (!open.bus) (open.bus = context.createGain()).connect(mixer.effects);
    const wait = Math.max(dueMs - now, 0) / 1000 + LEAD_SECONDS;
    EFFECTS[name].play({ context, output: open.bus, start: context.currentTime + wait });
    quietAtMs = Math.max(quietAtMs, now + (wait + EFFECTS[name].seconds) * 1000);
  }
  clearTimeout(idleTimer);
  const sleep = (): void => {
    open.isAwake = false;
    context.suspend().catch(playOnInSilence);
  };
  if (levels.music > 0) open.stopWaltz ??= startWaltz(context, mixer.music);
  else idleTimer = setTimeout(sleep, Math.max(quietAtMs - now, 0) + IDLE_MS);
}

/** A device that has gone away is no fault of the game's, and the next sound asks for it again. */
function playOnInSilence(): void {
  cues = [];
}

function update(): void {
  if (device?.isAwake && device.context.state === 'running') return perform(device);
  if (cues.length === 0 && levels.music === 0) return;
  if (!device) {
    const context = new AudioContext();
    device = { context, mixer: createMixer(context), isAwake: false };
    setVolumes(device);
  }
  const open = device;
  open.context.resume().then(() => perform(open), playOnInSilence);
}

/** Plays an effect now, or after a delay. Does nothing when effects are off or there is no audio device. */
export function playSound(name: SoundName, delaySeconds = 0): void {
  const now = performance.now();
  const dueMs = now + delaySeconds * 1000;
  if (levels.effects === 0 || Math.abs(dueMs - (lastDueMs.get(name) ?? -Infinity)) < REPEAT_MS) return;
  lastDueMs.set(name, dueMs);
  cues = [...cues.filter((cue) => cue.dueMs >= now - STALE_MS), { name, dueMs }];
  update();
}

/** Sets both volumes, from 0 (off) to 1. Music plays whenever its level is above 0. */
export function setSoundLevels(wanted: typeof levels): void {
  levels = wanted;
  if (!device) return update();
  if (levels.effects === 0) {
    device.bus?.disconnect();
    [device.bus, cues, quietAtMs] = [undefined, [], 0];
  }
  if (levels.music === 0) {
    device.stopWaltz?.();
    device.stopWaltz = undefined;
  }
  setVolumes(device);
  update();
}

let listeners = 0;

function followSettings(): void {
  const { muted, effectsVolume, music, musicVolume } = useApp.getState().settings;
  const silent = muted || listeners === 0;
  setSoundLevels({ effects: silent ? 0 : effectsVolume, music: silent || !music ? 0 : musicVolume });
}

useApp.subscribe((now, before) => now.settings !== before.settings && followSettings());

/** Sound is on, at the levels in the settings, for as long as any component calls this. */
export function useSoundLevels(): void {
  useEffect(() => {
    listeners++;
    followSettings();
    return () => {
      listeners--;
      followSettings();
    };
  }, []);
}
