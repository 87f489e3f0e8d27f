// The two raw sources, tones and filtered noise, from which every instrument is made.

/** Where a sound goes, and the context time from which its parts are measured. */
export interface Output {
  context: BaseAudioContext;
  output: AudioNode;
  start: number;
}

interface Envelope {
  /** Seconds after the output's start. */
  at: number;
  seconds: number;
  gain: number;
  attack?: number;
  /** The share of the note held at full strength: 0 for anything struck, more for anything blown. */
  hold?: number;
}

interface Pitched extends Envelope {
  hz: number;
  /** Where the pitch has slid to by the end. */
  toHz?: number;
}

interface Tone extends Pitched {
  wave?: OscillatorType;
  /** A low-pass cutoff that opens with the attack, as a brass instrument brightens when blown. */
  brightnessHz?: number;
}

interface Noise extends Pitched {
  /** How narrow the band is: about 1 for paper, 5 or more for a click with a pitch. */
  resonance: number;
}

const SILENT = 0.0001;
const DEFAULT_ATTACK = 0.002;
const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  let buffer = noiseBuffers.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
    noiseBuffers.set(context, buffer);
  }
  return buffer;
}

function setPitch(output: Output, frequency: AudioParam, { at, seconds, hz, toHz }: Pitched): void {
  frequency.value = hz;
  if (toHz === undefined) return;
  frequency.setValueAtTime(hz, output.start + at);
  frequency.exponentialRampToValueAtTime(toHz, output.start + at + seconds);
}

function shape(output: Output, input: AudioNode, envelope: Envelope): void {
  const { at, seconds, gain, attack = DEFAULT_ATTACK, hold = 0 } = envelope;
  const begin = output.start + at;
  const amplifier = output.context.createGain();
  // A gain node starts at 1, which would let a click through before the first scheduled value.
  amplifier.gain.value = 0;
  amplifier.gain.setValueAtTime(0, begin);
  amplifier.gain.linearRampToValueAtTime(gain, begin + attack);
  if (hold > 0)
    amplifier.gain.linearRampToValueAtTime(gain * 0.8, begin + attack + (seconds - attack) * hold);
  amplifier.gain.exponentialRampToValueAtTime(SILENT, begin + seconds);
  input.connect(amplifier);
  amplifier.connect(output.output);
}

export function tone(output: Output, spec: Tone): void {
  const begin = output.start + spec.at;
  const oscillator = output.context.createOscillator();
  oscillator.type = spec.wave ?? 'sine';
  setPitch(output, oscillator.frequency, spec);
  if (spec.brightnessHz === undefined) {
    shape(output, oscillator, spec);
  } else {
    const filter = output.context.createBiquadFilter();
    filter.frequency.setValueAtTime(spec.hz, begin);
    filter.frequency.linearRampToValueAtTime(
      spec.brightnessHz,
      begin + (spec.attack ?? DEFAULT_ATTACK) * 1.5,
    );
    filter.frequency.linearRampToValueAtTime(spec.brightnessHz * 0.6, begin + spec.seconds);
    oscillator.connect(filter);
    shape(output, filter, spec);
  }
  oscillator.start(begin);
  oscillator.stop(begin + spec.seconds);
}

export function noise(output: Output, spec: Noise): void {
  const begin = output.start + spec.at;
  const source = output.context.createBufferSource();
  source.buffer = noiseBuffer(output.context);
  source.loop = true;
  const filter = output.context.createBiquadFilter();
  filter.type = 'bandpass';
  filter.Q.value = spec.resonance;
  setPitch(output, filter.frequency, spec);
  source.connect(filter);
  shape(output, filter, spec);
  // A different stretch of the buffer each time, so that no two knocks are quite alike.
  source.start(begin, Math.random() * 0.9);
  source.stop(begin + spec.seconds);
}
