// Struck and blown instruments. Times are seconds after the output's start.

import { noise, tone, type Output } from './synth';

/** One way in which a struck body rings: frequency ratio, share of the gain, share of the length. */
type Mode = readonly [ratio: number, gain: number, length: number];

// Overtones that are not whole multiples are what make these sound like objects and not like beeps.
const WOOD: readonly Mode[] = [
  [1, 1, 1],
  [1.62, 0.5, 0.7],
  [2.71, 0.3, 0.45],
];
const COIN: readonly Mode[] = [
  [1, 1, 1],
  [1.007, 0.5, 0.9],
  [1.73, 0.45, 0.7],
  [2.33, 0.3, 0.5],
  [3.91, 0.12, 0.3],
];
const IRON: readonly Mode[] = [
  [1, 1, 1],
  [1.48, 0.7, 0.9],
  [2.76, 0.7, 0.8],
  [4.07, 0.5, 0.6],
  [5.4, 0.4, 0.5],
  [8.93, 0.2, 0.3],
];
const MARIMBA: readonly Mode[] = [
  [1, 1, 1],
  [3.98, 0.22, 0.35],
  [9.2, 0.05, 0.12],
];
const BELL: readonly Mode[] = [
  [1, 1, 1],
  [2.76, 0.18, 0.45],
  [5.4, 0.05, 0.2],
];

type Struck = (output: Output, at: number, hz: number, seconds: number, gain: number) => void;

function struck(modes: readonly Mode[], click: number): Struck {
  return (output, at, hz, seconds, gain): void => {
    for (const [ratio, share, length] of modes) {
      tone(output, { at, hz: hz * ratio, seconds: seconds * length, gain: gain * share });
    }
    if (click > 0) {
      noise(output, { at, hz: Math.min(hz * 4, 5000), resonance: 1.2, seconds: 0.035, gain: gain * click });
    }
  };
}

export const wood = struck(WOOD, 1.8);
export const coin = struck(COIN, 0.8);
export const iron = struck(IRON, 3);
export const marimba = struck(MARIMBA, 0.2);
export const bell = struck(BELL, 0);

/** The table itself, taking a blow. */
export function thud(output: Output, at: number, gain: number): void {
  tone(output, { at, hz: 150, toHz: 60, seconds: 0.22, gain });
}

/** Two players a shade out of tune with each other, as a band is. `bend` slides the pitch by a ratio. */
export function brass(output: Output, at: number, hz: number, seconds: number, gain: number, bend = 1): void {
  for (const [detune, share] of [
    [1, 0.7],
    [1.004, 0.3],
  ] as const) {
    tone(output, {
      at,
      hz: hz * detune,
      toHz: hz * detune * bend,
      seconds,
      gain: gain * share,
      wave: 'sawtooth',
      attack: 0.03,
      hold: 0.6,
      brightnessHz: hz * 4.5,
    });
  }
}

export function clarinet(output: Output, at: number, hz: number, seconds: number, gain: number): void {
  tone(output, { at, hz, seconds, gain, wave: 'square', attack: 0.045, hold: 0.65, brightnessHz: hz * 2.6 });
}

/** A single soft horn, cheap enough to play every accompanying note. */
export function horn(output: Output, at: number, hz: number, seconds: number, gain: number): void {
  tone(output, {
    at,
    hz,
    seconds,
    gain,
    wave: 'sawtooth',
    attack: 0.025,
    hold: 0.3,
    brightnessHz: 250 + hz * 2,
  });
}

const SEMITONES = 'C.D.EF.G.A.B';

/** The frequency of a note written as `C4`, `F#5` or `Bb3`. */
export function pitch(note: string): number {
  const accidental = Number(note[1] === '#') - Number(note[1] === 'b');
  const fromA4 = SEMITONES.indexOf(note.charAt(0)) + accidental - 9 + (Number(note.slice(-1)) - 4) * 12;
  return 440 * 2 ** (fromA4 / 12);
}
