// The squares within one throw that are worth fearing or hoping for.

import { BANK, calculateRent, meansOf, type Table } from '@property-tycoon/engine';
import {
  isDeed,
  layoutOf,
  mayAcquireDeeds,
  salaryOf,
  THROWS,
  totalOf,
  TOTALS,
} from '@property-tycoon/engine/rules';
import { t } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import type { GameView } from '../../../app/shared/view';
import { eitherOf, inFigures, money, percent } from '../../../app/shared/words/phrases';

interface Prospect {
  look: 'danger' | 'prize';
  /** What landing there would cost or bring. */
  caption: string;
  /** How much it matters, in money. */
  weight: number;
}

interface Reached extends Prospect {
  total: number;
  square: number;
}

/** More marks than this of a kind would be noise. */
const MOST_MARKS = 4;

function prospectOf(table: Table, seat: number, total: number): Prospect | null {
  const { board, owners, pot } = table;
  const { at, cash } = table.players[seat];
  const square = (at + total) % board.squares.length;
  const place = board.squares[square];
  const salary = salaryOf(board);
  const passesGo = at + total >= board.squares.length;
  const purse = cash + (passesGo ? salary : 0);
  const means = meansOf(table, seat) - cash + purse;
  const cost = (sum: number): Prospect | null =>
    sum > purse || (sum > 0 && sum >= salary / 2)
      ? {
          look: 'danger',
          caption: sum > means ? t('Ruin', {}, 'a danger ahead') : money(board, sum),
          weight: sum,
        }
      : null;
  if (place.kind === 'tax') return cost(place.amount);
  if (place.kind === 'goToJail') return { look: 'danger', caption: t('Jail'), weight: salary };
  if (place.kind === 'freeParking' && pot > 0)
    return { look: 'prize', caption: `+${money(board, pot)}`, weight: pot };
  if (!isDeed(place) || owners[square] === seat) return null;
  if (owners[square] !== BANK) return cost(calculateRent(table, square, total));
  const set = layoutOf(board).setOf[square];
  const held = set.filter((other) => owners[other] === seat).length + 1;
  if (held === 1 || place.price > purse || !(passesGo || mayAcquireDeeds(table, seat))) return null;
  return {
    look: 'prize',
    caption: money(board, place.price),
    weight: place.price * (held === set.length ? 10 : 1),
  };
}

/** In the order of the throws, and empty unless a person is about to throw. A child is spared the odds. */
export function reachOf({ table, asking }: GameView): Reached[] {
  if (asking === null || table.decision.kind !== 'roll' || isPocketMoney(table.rules)) return [];
  return TOTALS.flatMap((total) => {
    const prospect = prospectOf(table, asking, total);
    const square = (table.players[asking].at + total) % table.board.squares.length;
    return prospect ? [{ ...prospect, total, square }] : [];
  });
}

/** Those that matter most. */
export function markedOf(reach: Reached[]): Reached[] {
  const ranked = reach.toSorted((one, other) => other.weight - one.weight);
  return (['danger', 'prize'] as const).flatMap((kind) =>
    ranked.filter(({ look }) => look === kind).slice(0, MOST_MARKS),
  );
}

/** "Danger if you roll 6 or 8 (28% chance). A prize if you roll 5 (11% chance)." */
export function describeReach(reach: Reached[]): string {
  return (['danger', 'prize'] as const)
    .flatMap((kind) => {
      const totals = reach.filter(({ look }) => look === kind).map(({ total }) => total);
      if (totals.length === 0) return [];
      const chance = percent(
        THROWS.filter((dice) => totals.includes(totalOf(dice))).length / THROWS.length,
        0,
      );
      const values = { throws: eitherOf(totals.map((total) => inFigures(total))), chance };
      return kind === 'danger'
        ? t('Danger if you roll {throws} ({chance} chance).', values)
        : t('A prize if you roll {throws} ({chance} chance).', values);
    })
    .join(' ');
}
