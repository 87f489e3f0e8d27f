/** The two volume controls, and the limiter between them and the speakers. */
export interface Mixer {
  effects: GainNode;
  music: GainNode;
}

/** At equal settings the music sits well beneath the effects. */
const EFFECTS_TRIM = 1.3;
const MUSIC_TRIM = 1.1;

const CURVE_POINTS = 1025;
/** The loudest sum that the curve covers; anything louder is held at the curve's end. */
const HEADROOM = 4;
const KNEE = 0.6;
const CEILING = 0.98;

/** Leaves ordinary levels untouched, and rounds off the peaks when many sounds fall together. */
function limiterCurve(): Float32Array<ArrayBuffer> {
  const room = CEILING - KNEE;
  return Float32Array.from({ length: CURVE_POINTS }, (_, i) => {
    const input = ((2 * i) / (CURVE_POINTS - 1) - 1) * HEADROOM;
    const excess = Math.abs(input) - KNEE;
    return excess <= 0 ? input : Math.sign(input) * (KNEE + room * Math.tanh(excess / room));
  });
}

/** Both controls start at silence. */
export function createMixer(context: BaseAudioContext): Mixer {
  const limiter = context.createWaveShaper();
  limiter.curve = limiterCurve();
  limiter.connect(context.destination);
  const control = (trim: number): GainNode => {
    const scale = context.createGain();
    scale.gain.value = trim / HEADROOM;
    scale.connect(limiter);
    const node = context.createGain();
    node.gain.value = 0;
    node.connect(scale);
    return node;
  };
  return { effects: control(EFFECTS_TRIM), music: control(MUSIC_TRIM) };
}

/** Sets a control from a level of 0 to 1, on a curve that makes a slider feel even along its length. */
export function setVolume(control: GainNode, level: number, glide: boolean): void {
  const gain = level ** 1.5;
  const now = control.context.currentTime;
  control.gain.cancelScheduledValues(now);
  if (glide) control.gain.setTargetAtTime(gain, now, 0.015);
  else control.gain.setValueAtTime(gain, now);
}
