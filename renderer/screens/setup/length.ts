// How long a game is likely to last. docs/rules.md gives the measurements, which build/lengths.ts repeats.

import type { PresetName } from '@property-tycoon/engine';
import { MIN_PLAYERS } from '@property-tycoon/engine/rules';
import { t } from '../../../app/shared/language';
import type { Seat } from '../../../app/shared/setup';
import { parseWhole } from '../../ui/controls/whole-number';
import type { Draft } from './draft';
import MEDIAN_TURNS from './lengths.json';

/** Allowances, not measurements. */
const SECONDS_A_TURN = { person: 25, computer: 4 };
/** Fitted to the lengths that test/bench/pocket-money.ts finds. */
const POCKET_SECONDS_A_TURN = { person: 22, computer: 9 };
/** For the whole table. */
const MIN_ENDLESS_CASH = 30_000;
const MIN_ENDLESS_BONUS = 2000;
export const SUGGESTED_ROUNDS = 40;

export function usualLength(preset: PresetName, seats: Seat[]): string {
  const turns = MEDIAN_TURNS[preset][seats.length - MIN_PLAYERS];
  if (turns === null) return t('Needs a time limit');
  const [seconds, nearest] = preset === 'pocket' ? [POCKET_SECONDS_A_TURN, 1] : [SECONDS_A_TURN, 5];
  const round = seats.reduce(
    (sum, { playedBy }) => sum + seconds[playedBy === 'person' ? 'person' : 'computer'],
    0,
  );
  const minutes = ((turns / seats.length) * round) / 60;
  return t('About {minutes} minutes', { minutes: Math.max(5, nearest * Math.round(minutes / nearest)) });
}

/** Why games with these choices seldom end, if they do. */
export function whySeldomEnds({ rules, seats, abridged }: Draft): string | null {
  if (abridged || rules.roundLimit || rules.targetWorth) return null;
  if (!rules.trading) return t('Without trading, many games never end.');
  // One rich player ends a game the sooner: it takes two to keep it going.
  const [, secondRichest] = seats
    .map(({ typedCash = '' }) => parseWhole(typedCash) ?? rules.startingCash)
    .sort((one, other) => other - one);
  if (secondRichest * seats.length >= MIN_ENDLESS_CASH) return t('With so much cash, many games never end.');
  return rules.goBonus >= MIN_ENDLESS_BONUS ? t('With so large a Go bonus, a game may never end.') : null;
}
