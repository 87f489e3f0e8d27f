import { Band } from './band';
import { Device, type Output } from './device';
import { EFFECTS, type SoundName } from './effects';
import { setVolume } from './mixer';

export interface SoundLevels {
  effects: number;
  music: number;
}

interface Cue {
  name: SoundName;
  /** On the `performance.now()` clock, since the audio clock stands still while the device sleeps. */
  dueMs: number;
}

/** A running context costs processor time even when silent, so it is suspended after this much quiet. */
const IDLE_MS = 1500;
/** An effect later than this no longer belongs to what is on screen, and is dropped. */
const STALE_MS = 300;
/** Copies of one effect closer than this would only add up to a louder one. */
const REPEAT_MS = 35;
/** Time for the audio thread to see an effect before it is due, so that its attack is not cut off. */
const LEAD_SECONDS = 0.01;

function clampLevel(level: number): number {
  return level > 0 ? Math.min(level, 1) : 0;
}

/** Decides what is played and when the device is needed. */
export class SoundPlayer {
  private readonly device = new Device((output) => this.perform(output));
  private readonly lastDueMs = new Map<SoundName, number>();
  private levels: SoundLevels = { effects: 1, music: 0 };
  private cues: Cue[] = [];
  private band: Band | undefined;
  /** Carries the scheduled effects, so that muting can discard them all at once. */
  private effectsBus: GainNode | undefined;
  private prepared: Output | undefined;
  private quietAtMs = 0;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  play(name: SoundName, delaySeconds: number): void {
    if (this.levels.effects === 0) return;
    const dueMs = performance.now() + (Number.isFinite(delaySeconds) ? Math.max(delaySeconds, 0) * 1000 : 0);
    if (Math.abs(dueMs - (this.lastDueMs.get(name) ?? -Infinity)) < REPEAT_MS) return;
    this.lastDueMs.set(name, dueMs);
    this.cues = [...this.freshCues(), { name, dueMs }];
    this.update();
  }

  setLevels({ effects, music }: SoundLevels): void {
    this.levels = { effects: clampLevel(effects), music: clampLevel(music) };
    if (this.levels.effects === 0) this.discardEffects();
    if (this.levels.music === 0) this.stopBand();
    if (this.prepared) this.applyLevels(this.prepared, this.prepared.context.state === 'running');
    this.update();
  }

  private update(): void {
    const needed = this.freshCues().length > 0 || this.levels.music > 0;
    const output = needed ? this.device.wake() : undefined;
    if (output) this.perform(output);
    else this.sleepWhenQuiet();
  }

  private perform(output: Output): void {
    const { context, mixer } = output;
    if (output !== this.prepared) this.prepare(output);
    for (const cue of this.freshCues()) this.schedule(output, cue);
    this.cues = [];
    if (this.levels.music > 0) this.band ??= new Band(context, mixer.music);
    this.sleepWhenQuiet();
  }

  /** Takes up a newly opened output, dropping anything that was wired to an earlier one. */
  private prepare(output: Output): void {
    this.prepared = output;
    this.effectsBus = undefined;
    this.stopBand();
    this.applyLevels(output, false);
  }

  private schedule({ context, mixer }: Output, { name, dueMs }: Cue): void {
    if (!this.effectsBus) {
      this.effectsBus = context.createGain();
      this.effectsBus.connect(mixer.effects);
    }
    const now = performance.now();
    const wait = Math.max(dueMs - now, 0) / 1000 + LEAD_SECONDS;
    const effect = EFFECTS[name];
    effect.play({ context, output: this.effectsBus, start: context.currentTime + wait });
    this.quietAtMs = Math.max(this.quietAtMs, now + (wait + effect.seconds) * 1000);
  }

  private applyLevels({ mixer }: Output, glide: boolean): void {
    setVolume(mixer.effects, this.levels.effects, glide);
    setVolume(mixer.music, this.levels.music, glide);
  }

  private freshCues(): Cue[] {
    const oldest = performance.now() - STALE_MS;
    return this.cues.filter((cue) => cue.dueMs >= oldest);
  }

  private discardEffects(): void {
    this.cues = [];
    this.effectsBus?.disconnect();
    this.effectsBus = undefined;
    this.quietAtMs = 0;
  }

  private stopBand(): void {
    this.band?.stop();
    this.band = undefined;
  }

  private sleepWhenQuiet(): void {
    clearTimeout(this.idleTimer);
    if (this.levels.music > 0 || !this.device.output) return;
    const wait = Math.max(this.quietAtMs - performance.now(), 0) + IDLE_MS;
    this.idleTimer = setTimeout(() => void this.device.sleep(), wait);
  }
}
