// The recipe for each effect. The tuned ones are in the waltz's key, F major, so that the two never clash.

import { bell, brass, coin, iron, marimba, pitch, thud, wood } from './instruments';
import { noise, type Output } from './synth';

/** Effects heard hundreds of times in a game tire the ear less when no two are the same. */
function vary(value: number, spread: number): number {
  return value * (1 + (Math.random() * 2 - 1) * spread);
}

function dice(output: Output): void {
  // Each die bounces sooner and more softly every time.
  for (const [first, hz] of [
    [0, 1050],
    [0.045, 1320],
  ] as const) {
    let at: number = first;
    for (let bounce = 0; bounce < 7; bounce++) {
      const gain = 0.16 * 0.8 ** bounce;
      wood(output, at, vary(hz, 0.14), 0.06, gain);
      if (bounce < 3) wood(output, at, vary(240, 0.1), 0.1, gain * 0.6);
      at += vary(0.14 * 0.8 ** bounce, 0.2);
    }
  }
}

function step(output: Output): void {
  wood(output, 0, vary(430, 0.07), 0.1, 0.17);
}

function moneyIn(output: Output): void {
  [1750, 2090, 2350].forEach((hz, i) => coin(output, i * 0.055, vary(hz, 0.03), 0.22, 0.06));
  bell(output, 0.17, pitch('C6'), 0.6, 0.09);
  bell(output, 0.25, pitch('F6'), 0.7, 0.11);
}

function moneyOut(output: Output): void {
  [2090, 1750, 1480, 1240].forEach((hz, i) => coin(output, i * 0.07, vary(hz, 0.03), 0.2, 0.085));
  wood(output, 0.3, 210, 0.18, 0.17);
}

function card(output: Output): void {
  noise(output, { at: 0, hz: 1100, toHz: 3800, resonance: 0.9, seconds: 0.24, attack: 0.11, gain: 0.42 });
  noise(output, { at: 0.17, hz: 2200, resonance: 0.8, seconds: 0.07, gain: 0.6 });
  wood(output, 0.17, 260, 0.07, 0.11);
}

function popup(output: Output): void {
  marimba(output, 0, pitch('F4'), 0.3, 0.19);
  marimba(output, 0.06, pitch('C5'), 0.38, 0.2);
}

function gavel(output: Output): void {
  for (const [at, gain] of [
    [0, 0.19],
    [0.2, 0.25],
  ] as const) {
    wood(output, at, 520, 0.2, gain);
    thud(output, at, gain * 0.7);
  }
}

function build(output: Output): void {
  // A nail rings higher the further in it goes.
  [0, 1, 2].forEach((blow) => {
    wood(output, blow * 0.13, 290 + blow * 35, 0.13, 0.21);
    coin(output, blow * 0.13, 1500 + blow * 220, 0.07, 0.04);
  });
  marimba(output, 0.4, pitch('F5'), 0.4, 0.15);
}

function jail(output: Output): void {
  // The gate rattles along its track and slams, and then the key turns.
  noise(output, { at: 0, hz: 400, toHz: 900, resonance: 3, seconds: 0.4, attack: 0.2, gain: 0.25 });
  for (let i = 0; i < 5; i++) coin(output, i * 0.06, 560 + i * 25, 0.08, 0.035);
  iron(output, 0.34, 147, 1.2, 0.095);
  thud(output, 0.34, 0.18);
  wood(output, 0.9, 1300, 0.05, 0.07);
  wood(output, 0.98, 850, 0.08, 0.1);
}

function bankrupt(output: Output): void {
  ['F4', 'Db4', 'Bb3'].forEach((note, i) => brass(output, i * 0.3, pitch(note), 0.4, 0.15, 0.98));
  brass(output, 0.9, pitch('F3'), 1.1, 0.17, 0.84);
  // The last penny spins to a stop.
  for (let i = 0; i < 8; i++) coin(output, 1.55 + 0.6 * (1 - 0.78 ** i), 1900, 0.1, 0.035 * 0.88 ** i);
}

function victory(output: Output): void {
  const call = [
    ['C4', 0, 0.16],
    ['F4', 0.14, 0.16],
    ['A4', 0.28, 0.16],
    ['C5', 0.42, 0.36],
    ['A4', 0.76, 0.16],
    ['D5', 0.9, 0.24],
    ['E5', 1.12, 0.24],
  ] as const;
  for (const [note, at, seconds] of call) brass(output, at, pitch(note), seconds + 0.06, 0.16);
  for (const note of ['F3', 'A3']) brass(output, 0.42, pitch(note), 0.42, 0.07);
  for (const note of ['C3', 'G3', 'Bb3']) brass(output, 0.9, pitch(note), 0.48, 0.06);
  for (const note of ['F2', 'F3', 'C4', 'A4']) brass(output, 1.36, pitch(note), 1.5, 0.06);
  brass(output, 1.36, pitch('F5'), 1.5, 0.13);
  thud(output, 1.36, 0.15);
  noise(output, { at: 1.36, hz: 6500, resonance: 0.6, seconds: 1.6, gain: 0.1 });
  ['F6', 'A6', 'C7'].forEach((note, i) => bell(output, 1.5 + i * 0.12, pitch(note), 1.1, 0.04));
}

function moodUp(output: Output): void {
  ['A4', 'C5', 'F5'].forEach((note, i) => marimba(output, i * 0.08, pitch(note), 0.35, 0.15));
}

function moodDown(output: Output): void {
  brass(output, 0, pitch('C4'), 0.2, 0.13);
  brass(output, 0.17, pitch('Ab3'), 0.4, 0.13, 0.93);
}

/** `seconds` is by when each has died away. */
export const EFFECTS = {
  dice: { seconds: 0.75, play: dice },
  step: { seconds: 0.1, play: step },
  moneyIn: { seconds: 0.95, play: moneyIn },
  moneyOut: { seconds: 0.5, play: moneyOut },
  card: { seconds: 0.25, play: card },
  popup: { seconds: 0.45, play: popup },
  gavel: { seconds: 0.45, play: gavel },
  build: { seconds: 0.8, play: build },
  jail: { seconds: 1.55, play: jail },
  bankrupt: { seconds: 2.2, play: bankrupt },
  victory: { seconds: 3, play: victory },
  moodUp: { seconds: 0.55, play: moodUp },
  moodDown: { seconds: 0.6, play: moodDown },
};

export type SoundName = keyof typeof EFFECTS;
