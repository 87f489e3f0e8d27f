import { BAR_COUNT, BAR_SECONDS, playBar } from './waltz';

// Longer than a second, because that is how seldom timers fire in a hidden window.
const LOOKAHEAD_SECONDS = 1.5;
const TICK_MS = 500;
const LEAD_IN_SECONDS = 0.1;

/** Keeps the waltz scheduled a little ahead of the audio clock until it is stopped. */
export class Band {
  private readonly output: GainNode;
  private readonly timer: ReturnType<typeof setInterval>;
  private bar = 0;
  private nextBarAt = 0;

  constructor(
    private readonly context: BaseAudioContext,
    destination: AudioNode,
  ) {
    this.output = context.createGain();
    this.output.connect(destination);
    this.schedule();
    this.timer = setInterval(() => this.schedule(), TICK_MS);
  }

  /** Fades out for good, taking with it the bars that are already scheduled. */
  stop(): void {
    clearInterval(this.timer);
    this.output.gain.setTargetAtTime(0, this.context.currentTime, 0.02);
    setTimeout(() => this.output.disconnect(), TICK_MS);
  }

  private schedule(): void {
    if (this.context.state !== 'running') return;
    const now = this.context.currentTime;
    // After a stall the tune picks up where it was, and does not play the missed bars all at once.
    if (this.nextBarAt <= now) this.nextBarAt = now + LEAD_IN_SECONDS;
    while (this.nextBarAt < now + LOOKAHEAD_SECONDS) {
      playBar({ context: this.context, output: this.output, start: this.nextBarAt }, this.bar);
      this.bar = (this.bar + 1) % BAR_COUNT;
      this.nextBarAt += BAR_SECONDS;
    }
  }
}
