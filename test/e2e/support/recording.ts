// Bundled into the page, where it renders the game's sounds through the real mixer and measures them.

import { DEFAULT_SETTINGS } from '../../../app/shared/settings';
import { EFFECTS } from '../../../renderer/sound/effects';
import { createMixer, setVolume } from '../../../renderer/sound/mixer';
import { BAR_COUNT, BAR_SECONDS, playBar } from '../../../renderer/sound/waltz';

const RATE = 48_000;
const MOMENT = 0.4 * RATE;

// Sounds vary at random, and a test must not.
let seed = 1;
Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

async function render(seconds, source) {
  const context = new OfflineAudioContext(1, Math.ceil((seconds + 0.5) * RATE), RATE);
  source(context, context.destination);
  return context.startRendering();
}

/** The loudest 400 ms from two speakers, in LUFS, with the ear's weighting approximated by two filters. */
async function loudnessOf(buffer) {
  const weighted = await render(buffer.duration, (context, destination) => {
    const source = new AudioBufferSourceNode(context, { buffer });
    source
      .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 }))
      .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 }))
      .connect(destination);
    source.start();
  });
  const samples = weighted.getChannelData(0);
  let [sum, most] = [0, 0];
  samples.forEach((sample, index) => {
    sum += sample ** 2 - (samples[index - MOMENT] ?? 0) ** 2;
    most = Math.max(most, sum);
  });
  return -0.691 + 10 * Math.log10((2 * most) / MOMENT);
}

async function measure(seconds, { effectsVolume, musicVolume }, effects, bars) {
  const buffer = await render(seconds, (context) => {
    const mixer = createMixer(context);
    setVolume(mixer.effects, effectsVolume, false);
    setVolume(mixer.music, musicVolume, false);
    for (const { play } of effects) play({ context, output: mixer.effects, start: 0 });
    for (let bar = 0; bar < bars; bar++)
      playBar({ context, output: mixer.music, start: bar * BAR_SECONDS }, bar);
  });
  const peak = buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { peak, loudness: await loudnessOf(buffer) };
}

export async function recordAll() {
  const effects = {};
  for (const [name, effect] of Object.entries(EFFECTS))
    effects[name] = await measure(effect.seconds, DEFAULT_SETTINGS, [effect], 0);
  const bars = BAR_COUNT / 4;
  return {
    effects,
    music: await measure(bars * BAR_SECONDS, DEFAULT_SETTINGS, [], bars),
    everything: await measure(3, { effectsVolume: 1, musicVolume: 1 }, Object.values(EFFECTS), 2),
  };
}
