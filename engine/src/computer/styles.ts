import { deedAt } from '../model/board';
import type { Character } from '../model/character';
import type { Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { EASY } from './easy';
import { EXPERT } from './expert/expert';
import { HARD } from './hard/hard';
import { countHeld } from './holdings';
import type { Judgement } from './judgement';
import type { Level } from './mind';
import { NORMAL } from './normal';
import { buildOn, wholeGroups } from './rules-of-thumb';

type PlayingLevel = Exclude<Level, 'baseline'>;

/** Bends a level's judgement. What `strength` means is the style's own affair. */
type Style = (plain: Judgement, strength: number) => Judgement;

function spareCash(plain: Judgement, table: Table, seat: number): number {
  return table.players[seat].cash - plain.reserve(table, seat);
}

/** Builds whenever that leaves it `strength` average deeds' prices in hand. */
const builder: Style = (plain, strength) => ({
  ...plain,
  improve: (table, seat, random) => {
    const budget = table.players[seat].cash - layoutOf(table.board).averagePrice * strength;
    return plain.improve(table, seat, random) ?? buildOn(table, seat, wholeGroups(table, seat), budget);
  },
});

/** Deals in odd deeds too, makes one more offer a turn, and wants `strength` times the usual profit. */
const dealer: Style = (plain, strength) => ({
  ...plain,
  margin: plain.margin * strength,
  offersPerTurn: plain.offersPerTurn + 1,
  speculates: true,
});

/** Its level's limit at an auction, and `extra` on top if it has the cash to spare. */
function withExtraBid(
  plain: Judgement,
  extra: (table: Table, square: number) => number,
): Judgement['bidLimit'] {
  return (table, seat, square) => {
    const limit = plain.bidLimit(table, seat, square);
    return Math.max(limit, Math.min(limit + extra(table, square), spareCash(plain, table, seat)));
  };
}

/** Bids `strength` list prices more for any deed. */
const bidder: Style = (plain, strength) => ({
  ...plain,
  bidLimit: withExtraBid(plain, (table, square) => deedAt(table.board, square).price * strength),
});

/** Counts the deeds that it `likes` as worth `strength` list prices more, in buying, bidding and trading. */
function collector(likes: (table: Table, square: number) => boolean): Style {
  return (plain, strength) => {
    const extra = (table: Table, square: number): number =>
      likes(table, square) ? deedAt(table.board, square).price * strength : 0;
    const total = (table: Table, deeds: number[]): number =>
      deeds.reduce((sum, square) => sum + extra(table, square), 0);
    return {
      ...plain,
      buys: (table, seat, square, random) =>
        (likes(table, square) && deedAt(table.board, square).price <= spareCash(plain, table, seat)) ||
        plain.buys(table, seat, square, random),
      bidLimit: withExtraBid(plain, extra),
      weigher: (table) => {
        const weigh = plain.weigher(table);
        return (deal) => {
          const { own, partner } = weigh(deal);
          const fondness = total(table, deal.get) - total(table, deal.give);
          return { own: (cash) => own(cash) + fondness, partner };
        };
      },
    };
  };
}

/** Starts on a new set only if that leaves it `kept` average deeds' prices in hand. */
function choosy(plain: Judgement, kept: number): Judgement {
  const budget = (table: Table, seat: number, square: number): number => {
    const { setOf, averagePrice } = layoutOf(table.board);
    return countHeld(table.owners, setOf[square], seat) > 0
      ? Infinity
      : table.players[seat].cash - averagePrice * kept;
  };
  return {
    ...plain,
    buys: (table, seat, square, random) =>
      deedAt(table.board, square).price <= budget(table, seat, square) &&
      plain.buys(table, seat, square, random),
    bidLimit: (table, seat, square) =>
      Math.min(plain.bidLimit(table, seat, square), budget(table, seat, square)),
  };
}

export function isStation(table: Table, square: number): boolean {
  return table.board.squares[square].kind === 'station';
}

/** Whether a street is in the dearest quarter of the board's groups. */
export function isGrand({ board }: Table, square: number): boolean {
  const { dearestGroups } = layoutOf(board);
  return dearestGroups.slice(0, Math.ceil(dearestGroups.length / 4)).some((group) => group.includes(square));
}

/** Whether a street is in the cheapest quarter. */
export function isHumble({ board }: Table, square: number): boolean {
  const { dearestGroups } = layoutOf(board);
  return dearestGroups.slice(-Math.ceil(dearestGroups.length / 4)).some((group) => group.includes(square));
}

/** Each strength keeps its style within five points of its level's win rate: see `npm run bench:styles`. */
export const STYLES: Record<Character, { style: Style } & Record<PlayingLevel, number>> = {
  alf: { style: builder, easy: 0.75, normal: 0.2, hard: 0.1, expert: 0.1 },
  odette: { style: dealer, easy: 1, normal: 3, hard: 0.65, expert: 0.65 },
  singh: { style: collector(isStation), easy: 0.2, normal: 0.5, hard: 1.5, expert: 0.5 },
  mei: { style: bidder, easy: 0.12, normal: 0.6, hard: 0.7, expert: 0.5 },
  violet: { style: collector(isGrand), easy: 0.08, normal: 0.3, hard: 1, expert: 0.4 },
  pip: { style: collector(isHumble), easy: 0.8, normal: 0.6, hard: 2, expert: 0.8 },
};

const LEVELS: Record<PlayingLevel, Judgement> = { easy: EASY, normal: NORMAL, hard: HARD, expert: EXPERT };

/** Building and buying stations cure a beginner's worst faults, so at Easy these two are given another. */
const BEGINNERS: Partial<Record<Character, Judgement>> = { alf: choosy(EASY, 5), singh: choosy(EASY, 4) };

export function judgementOf(level: PlayingLevel, character?: Character): Judgement {
  if (!character) return LEVELS[level];
  const { style, [level]: strength } = STYLES[character];
  return style((level === 'easy' && BEGINNERS[character]) || LEVELS[level], strength);
}
