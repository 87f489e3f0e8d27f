import { createMixer, type Mixer } from './mixer';

export interface Output {
  context: AudioContext;
  mixer: Mixer;
}

/** How long to wait before trying again to open a device that would not open. */
const RETRY_MS = 30_000;

/** The audio device: opened on first use, woken and put to sleep on request, and free to fail in silence. */
export class Device {
  private opened: Output | undefined;
  private retryAt = 0;
  /** `state` still reads "running" for a moment after `suspend()`, so it cannot be trusted alone. */
  private asleep = false;
  private waking = false;

  /** `onWake` is called whenever the device has started running after a wait. */
  constructor(private readonly onWake: (output: Output) => void) {}

  /** The output if it has ever been opened, running or not. */
  get output(): Output | undefined {
    return this.opened;
  }

  /** Returns the output if it is running now. If not, asks it to start. */
  wake(): Output | undefined {
    const output = this.open();
    if (!output) return undefined;
    if (output.context.state === 'running' && !this.asleep) return output;
    if (!this.waking) void this.resume(output);
    return undefined;
  }

  async sleep(): Promise<void> {
    if (!this.opened) return;
    this.asleep = true;
    try {
      await this.opened.context.suspend();
    } catch {
      // A device that has gone away is as quiet as one that is suspended.
    }
  }

  private open(): Output | undefined {
    if (this.opened?.context.state === 'closed') this.opened = undefined;
    if (this.opened || Date.now() < this.retryAt) return this.opened;
    try {
      const context = new AudioContext();
      this.opened = { context, mixer: createMixer(context) };
    } catch {
      this.retryAt = Date.now() + RETRY_MS;
    }
    return this.opened;
  }

  private async resume(output: Output): Promise<void> {
    this.waking = true;
    try {
      await output.context.resume();
      this.asleep = false;
      this.onWake(output);
    } catch {
      // The game plays on without sound, and the next sound asks again.
    } finally {
      this.waking = false;
    }
  }
}
