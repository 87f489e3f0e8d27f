import { deedAt } from '../model/board';
import type { Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { EASY } from './easy';
import { SEATED_EXPERT } from './expert/expert';
import { weighDeals } from './hard/forecast';
import { HARD } from './hard/hard';
import { TUNED, type Weights } from './hard/weights';
import { leastBuilt, wholeGroups } from './holdings';
import type { Judgement } from './judgement';
import type { Character, Level } from './mind';
import { NORMAL } from './normal';
import { buildOn } from './rules-of-thumb';

type PlayingLevel = Exclude<Level, 'baseline'>;

/** Bends a level's judgement. What `strength` means is the style's own affair. */
type Style = (plain: Judgement, strength: number) => Judgement;

function spareCash(plain: Judgement, table: Table, seat: number): number {
  return table.players[seat].cash - plain.reserve(table, seat);
}

/** All that the builder keeps back, as a share of the average deed's price. */
const BUILDERS_FLOAT = 0.15;

/** Builds as soon as it can, until every street has `strength` houses. After that it builds as its level does. */
const builder: Style = (plain, strength) => ({
  ...plain,
  improve: (table, seat, random) => {
    const budget = table.players[seat].cash - layoutOf(table.board).averagePrice * BUILDERS_FLOAT;
    const sites = wholeGroups(table, seat).filter(
      (group) => table.buildings[leastBuilt(table, group)] < strength,
    );
    return plain.improve(table, seat, random) ?? buildOn(table, sites, budget);
  },
});

/** What a deed is worth to a character beyond its level's opinion, in pounds. */
type Fondness = (table: Table, square: number) => number;

function withFondness(plain: Judgement, fondness: Fondness): Pick<Judgement, 'weigher' | 'liking'> {
  const total = (table: Table, deeds: number[]): number =>
    deeds.reduce((sum, square) => sum + fondness(table, square), 0);
  const liking: Judgement['liking'] = (table, { give, get }) => total(table, get) - total(table, give);
  return {
    liking,
    weigher: (table) => {
      const weigh = plain.weigher(table);
      return (deal) => {
        const { own, partner } = weigh(deal);
        const extra = liking(table, deal);
        return { own: (cash) => own(cash) + extra, partner };
      };
    },
  };
}

/** The most profit that the dealer wants, as `Judgement.margin`. */
const DEALERS_MARGIN = 0.3;

/** Deals in odd deeds too, makes one more offer a turn, and marks every deed up by `strength` list prices. */
const dealer: Style = (plain, strength) => ({
  ...plain,
  ...withFondness(plain, (table, square) => deedAt(table.board, square).price * strength),
  margin: Math.min(plain.margin, DEALERS_MARGIN),
  offersPerTurn: plain.offersPerTurn + 1,
  speculates: true,
  isTireless: true,
  opensGuilelessly: false,
});

/** Its level's limit at an auction, and `extra` on top if it has the cash to spare. */
function withExtraBid(plain: Judgement, extra: Fondness): Judgement['bidLimit'] {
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
    return {
      ...plain,
      buys: (table, seat, square, random) =>
        (likes(table, square) && deedAt(table.board, square).price <= spareCash(plain, table, seat)) ||
        plain.buys(table, seat, square, random),
      bidLimit: withExtraBid(plain, extra),
      ...withFondness(plain, extra),
    };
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

/** Each strength is meant to keep its style within five points of its level's win rate: see `npm run bench:styles`. */
const STYLES: Record<Character, { style: Style } & Record<PlayingLevel, number>> = {
  alf: { style: builder, easy: 1, normal: Infinity, keen: Infinity, hard: Infinity, expert: Infinity },
  odette: { style: dealer, easy: 0.18, normal: 0.65, keen: 0.05, hard: 0, expert: 0.28 },
  singh: { style: collector(isStation), easy: 0.03, normal: 0.5, keen: 0.25, hard: 1.2, expert: 0.5 },
  mei: { style: bidder, easy: 0.12, normal: 0.7, keen: 0.7, hard: 1, expert: 0.8 },
  violet: { style: collector(isGrand), easy: 0.05, normal: 0.25, keen: 1, hard: 1.1, expert: 0.15 },
  pip: { style: collector(isHumble), easy: 0.3, normal: 0.6, keen: 0.8, hard: 2, expert: 0.8 },
};

/** It looks only two rounds ahead, where Hard looks ten. */
const SHORT_SIGHT: Weights = { ...TUNED, tail: 0.8, stride: 0.6 };

/** Plays as Normal does, but has some idea of what a group will earn: it judges deals by a short forecast. */
const KEEN: Judgement = {
  ...NORMAL,
  weigher: (table) => weighDeals(table, SHORT_SIGHT),
  margin: 0.1,
};

const PLAIN: Record<PlayingLevel, Judgement> = {
  easy: EASY,
  normal: NORMAL,
  keen: KEEN,
  hard: HARD,
  expert: SEATED_EXPERT,
};

export function judgementOf(level: PlayingLevel, character?: Character): Judgement {
  if (!character) return PLAIN[level];
  const { style, [level]: strength } = STYLES[character];
  return style(PLAIN[level], strength);
}
