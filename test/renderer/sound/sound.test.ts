/** @jest-environment jsdom */
import { EFFECTS } from '../../../renderer/sound/effects';
import type * as Sound from '../../../renderer/sound/player';
import { pitch } from '../../../renderer/sound/instruments';
import { BAR_COUNT, BAR_SECONDS } from '../../../renderer/sound/waltz';

class FakeParam {
  value = 0;
  setValueAtTime = (value: number, time: number): void => this.check(value, time);
  linearRampToValueAtTime = this.setValueAtTime;
  exponentialRampToValueAtTime = this.setValueAtTime;
  setTargetAtTime = this.setValueAtTime;
  cancelScheduledValues = (): void => undefined;

  /** Like the real thing, refuses anything that is not a finite number. */
  private check(value: number, time: number): void {
    if (!Number.isFinite(value) || !Number.isFinite(time)) throw new TypeError('Not a finite value');
    this.value = value;
  }
}

class FakeNode {
  gain = new FakeParam();
  frequency = new FakeParam();
  Q = new FakeParam();
  target: FakeNode | undefined;
  startsAt = NaN;
  stopsAt = NaN;

  constructor(readonly context: FakeContext) {}

  get reachesSpeakers(): boolean {
    return this === this.context.destination || (this.target?.reachesSpeakers ?? false);
  }

  connect(target: FakeNode): void {
    this.target = target;
  }

  disconnect(): void {
    this.target = undefined;
  }

  start(time: number): void {
    this.startsAt = time;
    this.context.sources.push(this);
  }

  stop(time: number): void {
    this.stopsAt = time;
  }
}

let contexts: FakeContext[];
/** What the device does when it is asked to start. */
let startDevice: () => Promise<void>;
let sound: typeof Sound;

class FakeContext {
  state = 'suspended';
  sampleRate = 100;
  sources: FakeNode[] = [];
  destination: FakeNode = new FakeNode(this);
  createGain = (): FakeNode => new FakeNode(this);
  createOscillator = this.createGain;
  createBufferSource = this.createGain;
  createBiquadFilter = this.createGain;
  createWaveShaper = this.createGain;
  createBuffer = (): object => ({ getChannelData: (): Float32Array => new Float32Array(100) });

  constructor() {
    contexts.push(this);
  }

  get currentTime(): number {
    return performance.now() / 1000;
  }

  async resume(): Promise<void> {
    await startDevice();
    this.state = 'running';
  }

  async suspend(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, 20));
    this.state = 'suspended';
  }
}

function context(): FakeContext {
  const latest = contexts[contexts.length - 1];
  if (!latest) throw new Error('No context was created');
  return latest;
}

const pass = (seconds: number): Promise<void> => jest.advanceTimersByTimeAsync(seconds * 1000);

beforeEach(async () => {
  jest.useFakeTimers();
  jest.resetModules();
  contexts = [];
  startDevice = (): Promise<void> => Promise.resolve();
  Object.assign(globalThis, { AudioContext: FakeContext });
  sound = await import('../../../renderer/sound/player');
  sound.setSoundLevels({ effects: 0.8, music: 0 });
});

afterEach(() => {
  jest.clearAllTimers();
  jest.useRealTimers();
});

describe('effects', () => {
  it('opens one context, and not before the first audible sound', async () => {
    expect(contexts).toHaveLength(0);
    sound.playSound('dice');
    sound.playSound('card');
    await pass(0);
    expect(contexts).toHaveLength(1);
    expect(context().sources.length).toBeGreaterThan(0);
  });

  it.each(Object.keys(EFFECTS))('plays %s after its delay and within its length', async (name) => {
    const due = performance.now() / 1000 + 2;
    sound.playSound(name, 2);
    await pass(0);
    expect(context().sources.length).toBeGreaterThan(0);
    for (const source of context().sources) {
      expect(source.reachesSpeakers).toBe(true);
      expect(source.startsAt).toBeGreaterThanOrEqual(due);
      expect(source.stopsAt).toBeLessThanOrEqual(due + EFFECTS[name].seconds + 0.02);
    }
  });

  it('opens nothing at a level of 0', async () => {
    sound.setSoundLevels({ effects: 0, music: 0 });
    sound.playSound('victory');
    await pass(5);
    expect(contexts).toHaveLength(0);
  });

  it('plays one copy of an effect asked for many times at once', async () => {
    sound.playSound('gavel');
    await pass(0);
    const once = context().sources.length;
    for (let i = 0; i < 20; i++) sound.playSound('gavel');
    expect(context().sources).toHaveLength(once);
  });

  it('does not bring back a muted effect on unmuting', async () => {
    sound.playSound('victory', 5);
    await pass(0);
    sound.setSoundLevels({ effects: 0, music: 0 });
    sound.setSoundLevels({ effects: 1, music: 0 });
    expect(context().sources.some((source) => source.reachesSpeakers)).toBe(false);
  });
});

describe('suspension', () => {
  it('waits for the last sound to end, and wakes for the next', async () => {
    sound.playSound('victory', 2);
    sound.playSound('step');
    await pass(5);
    expect(context().state).toBe('running');
    await pass(2);
    expect(context().state).toBe('suspended');
    expect(jest.getTimerCount()).toBe(0);

    context().sources = [];
    sound.playSound('step');
    await pass(0);
    expect(context().state).toBe('running');
    expect(context().sources.length).toBeGreaterThan(0);
  });

  it('wakes for a sound that comes while the context is still suspending', async () => {
    sound.playSound('step');
    await pass(1.62);
    const resume = jest.spyOn(context(), 'resume');
    expect(context().state).toBe('running');
    sound.playSound('step');
    expect(resume).toHaveBeenCalledTimes(1);
  });
});

describe('music', () => {
  it('loops, scheduled only a little ahead, even with effects off', async () => {
    sound.setSoundLevels({ effects: 0, music: 0.5 });
    await pass(BAR_COUNT * BAR_SECONDS + 10);
    const ahead = Math.max(...context().sources.map((source) => source.startsAt)) - context().currentTime;
    expect(context().state).toBe('running');
    expect(ahead).toBeGreaterThan(0);
    expect(ahead).toBeLessThan(3);
  });

  it('does not start again when only its volume changes', async () => {
    sound.setSoundLevels({ effects: 0, music: 0.5 });
    await pass(0);
    const scheduled = context().sources.length;
    sound.setSoundLevels({ effects: 0, music: 0.6 });
    expect(context().sources).toHaveLength(scheduled);
  });

  it('stops at zero, and lets the context sleep', async () => {
    sound.setSoundLevels({ effects: 1, music: 0.5 });
    await pass(3);
    sound.setSoundLevels({ effects: 1, music: 0 });
    await pass(2);
    expect(context().sources.some((source) => source.reachesSpeakers)).toBe(false);
    expect(context().state).toBe('suspended');
    expect(jest.getTimerCount()).toBe(0);
  });

  it('reads note names', () => {
    expect(['A4', 'C4', 'F#5', 'Bb2'].map((note) => Math.round(pitch(note)))).toEqual([440, 262, 740, 117]);
  });
});

describe('without a working device', () => {
  async function playEverything(): Promise<void> {
    sound.playSound('dice');
    sound.setSoundLevels({ effects: 1, music: 1 });
    await pass(1);
    sound.playSound('jail');
    sound.setSoundLevels({ effects: 1, music: 0 });
    await pass(5);
  }

  it.each([
    ['rejects', (): Promise<void> => Promise.reject(new Error('No device'))],
    ['never settles', (): Promise<void> => new Promise(() => undefined)],
  ])('schedules nothing when resume() %s', async (_, resume) => {
    const spy = jest.spyOn(FakeContext.prototype, 'resume').mockImplementation(resume);
    await playEverything();
    spy.mockRestore();
    expect(context().sources).toHaveLength(0);
  });

  it('drops the sounds that it missed when the device starts late', async () => {
    startDevice = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 3000));
    sound.playSound('dice');
    await pass(1);
    sound.playSound('jail');
    await pass(5);
    expect(context().sources).toHaveLength(0);
    expect(context().state).toBe('suspended');
  });
});
