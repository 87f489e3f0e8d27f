import { PRESETS, withDefaults, type PresetName, type Rules } from '@property-tycoon/engine/internal';
import type { Options } from '../../ui/controls/fields';

export const PRESET_NAMES: Record<PresetName, { name: string; help: string }> = {
  tycoon: {
    name: 'Tycoon',
    help: 'The standard game: a lap first, then deals and auctions.',
  },
  boxed: {
    name: 'Boxed',
    help: 'As in the box: no trading, and the bank buys back.',
  },
  classic: {
    name: 'Classic',
    help: 'Buy at once, throw out of jail, and houses run short.',
  },
  family: { name: 'Family', help: 'A head start, no auctions, and 25 rounds at most.' },
  veteran: { name: 'Veteran', help: 'Classic with bids in ones and all the fine print.' },
};

export const PRESET_OPTIONS = Object.entries(PRESET_NAMES).map(
  ([preset, { name }]) => [preset as PresetName, name] as const,
);

export const MAX_STARTING_CASH = 100_000;

/** With neither a range nor options, a rule is on or off. */
export interface HouseRule {
  name: string;
  help: string;
  range?: { least?: number; most: number; unit?: 'money' | '%' };
  options?: Options<string | number>;
}

export const HOUSE_RULES: Record<keyof Rules, HouseRule> = {
  startingCash: {
    name: 'Starting cash',
    help: 'What each player begins with.',
    range: { most: MAX_STARTING_CASH, unit: 'money' },
  },
  dealtDeeds: {
    name: 'Deeds dealt',
    help: 'Free deeds for everyone, for a quicker start.',
    options: [0, 1, 2, 3, 4].map((count) => [count, count]),
  },
  lapBeforeBuying: { name: 'Lap before buying', help: 'Nobody gets a deed until they have passed Go.' },
  goBonus: {
    name: 'Go bonus',
    help: 'Extra pay for stopping exactly on Go.',
    range: { most: 10_000, unit: 'money' },
  },
  auctions: { name: 'Auctions', help: 'A deed that is turned down goes to the highest bidder.' },
  auctionFloor: {
    name: 'Opening bid',
    help: 'Where bidding starts, as a share of the price.',
    range: { most: 100, unit: '%' },
  },
  housesBeforeHotel: {
    name: 'Houses before a hotel',
    help: 'How many houses a street takes first.',
    options: [4, 5].map((count) => [count, count]),
  },
  limitedBuildings: { name: 'Limited buildings', help: 'The bank has only 32 houses and 12 hotels.' },
  buildBeforeRoll: {
    name: 'Build before rolling',
    help: 'Build and repay before you move, as well as after.',
  },
  buildingRefund: {
    name: 'Building refund',
    help: 'How much of its cost a sold building returns.',
    range: { most: 100, unit: '%' },
  },
  mortgageInterest: {
    name: 'Mortgage interest',
    help: 'Added to the loan when you repay it.',
    range: { most: 100, unit: '%' },
  },
  sellDeedsToBank: { name: 'Bank buys deeds', help: 'Sell a deed back to the bank for its price.' },
  trading: { name: 'Trading', help: 'Players swap deeds and cash with each other.' },
  jail: {
    name: 'Leaving jail',
    help: 'Without bail: miss two turns, or try for a double.',
    options: [
      ['wait', 'Wait'],
      ['doubles', 'Doubles'],
    ],
  },
  activeInJail: { name: 'Business from jail', help: 'Prisoners still collect rent and bid.' },
  freeParking: {
    name: 'Free Parking pot',
    help: 'What is paid into it.',
    options: [
      ['none', 'Nothing'],
      ['fines', 'Fines'],
      ['finesAndTaxes', 'Fines and taxes'],
    ],
  },
  bankruptTo: {
    name: 'A bankrupt’s deeds',
    help: 'Who gets them.',
    options: [
      ['bank', 'The bank'],
      ['creditor', 'The creditor'],
    ],
  },
  bidStep: {
    name: 'Bid step',
    help: 'The least raise at auction.',
    range: { least: 1, most: 100, unit: 'money' },
  },
  tradeJailCards: { name: 'Trade jail cards', help: 'A jail card can be part of a trade.' },
  transferInterest: {
    name: 'Interest on transfer',
    help: 'Whoever receives a mortgaged deed pays its interest at once.',
  },
  auctionEstates: { name: 'Estate auctions', help: 'The bank auctions the deeds that a bankrupt returns.' },
  manageInJail: {
    name: 'Manage from jail',
    help: 'A prisoner may build and trade before throwing for a double.',
  },
  roundLimit: {
    name: 'Round limit',
    help: 'The richest wins after this many rounds. 0 is no limit.',
    range: { most: 1000 },
  },
  targetWorth: {
    name: 'Target',
    help: 'The round in which someone is worth this much is the last. 0 is no target.',
    range: { most: 1_000_000, unit: 'money' },
  },
  endAtFirstBankruptcy: {
    name: 'End at first bankruptcy',
    help: 'The round is played out, so nobody sits and watches.',
  },
};

export const RULE_KEYS = Object.keys(HOUSE_RULES) as (keyof Rules)[];

/** The order in which set-up shows the rules. */
export const RULE_TOPICS: Record<string, (keyof Rules)[]> = {
  'The end': ['roundLimit', 'targetWorth', 'endAtFirstBankruptcy'],
  Money: ['startingCash', 'goBonus', 'freeParking', 'mortgageInterest', 'sellDeedsToBank'],
  Buying: ['dealtDeeds', 'lapBeforeBuying', 'auctions', 'auctionFloor', 'bidStep'],
  Building: ['housesBeforeHotel', 'limitedBuildings', 'buildBeforeRoll', 'buildingRefund'],
  Trades: ['trading', 'tradeJailCards', 'transferInterest'],
  Jail: ['jail', 'activeInJail', 'manageInJail'],
  Bankruptcy: ['bankruptTo', 'auctionEstates'],
};

export function isSameRules(one: Rules, other: Rules): boolean {
  const [whole, otherWhole] = [withDefaults(one), withDefaults(other)];
  return RULE_KEYS.every((key) => whole[key] === otherWhole[key]);
}

export function presetOf(rules: Rules): PresetName | null {
  return (Object.keys(PRESETS) as PresetName[]).find((name) => isSameRules(PRESETS[name], rules)) ?? null;
}
