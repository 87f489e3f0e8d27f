// Today's game. All of it follows from the date, so changing anything here parts this release from the others.

import { PRESETS, ranking, type Rules, type Table } from '@property-tycoon/engine';
import { CHARACTERS } from '@property-tycoon/engine/computer';
import { seededRandom, shuffled } from '@property-tycoon/engine/rules';
import type { Seat, Setup } from '../setup';
import { VOICES } from '../words/remarks';
import { nameBeside, seatFor, type Known } from './players';

export const DAILY_ROUNDS = 15;
export const DAILY_SEAT = 0;

/** With deeds dealt and no first lap, there are deals to make from the first turn. */
const RULES: Rules = {
  ...PRESETS.tycoon,
  dealtDeeds: 4,
  lapBeforeBuying: false,
  activeInJail: true,
  roundLimit: DAILY_ROUNDS,
};

/** 2026-01-31 has the seed 20260131. */
export function dailySeed(date: string): number {
  return Number(date.replaceAll('-', ''));
}

export function dailyScore(table: Table): number {
  return ranking(table).find(({ seat }) => seat === DAILY_SEAT)!.worth;
}

export function dailySetup(date: string, player: Known): Setup {
  const cast = shuffled(seededRandom(dailySeed(date)), [...CHARACTERS]);
  const rivals = (['smartphone', 'ship'] as const).map((token, index): Seat => {
    const character = cast[index];
    return {
      name: nameBeside(player, VOICES[character].name),
      token,
      playedBy: 'normal',
      character,
    };
  });
  return {
    seats: [seatFor(player, 'boot'), ...rivals],
    rules: RULES,
    minutes: null,
    decisionSeconds: 0,
    moods: false,
    takeBacks: false,
    occasion: { kind: 'daily', date },
  };
}
