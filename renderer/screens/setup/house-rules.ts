import { PRESETS, type PresetName, type Rules } from '@property-tycoon/engine';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { isSameRules } from '../../../app/shared/setup';
import type { Options } from '../../ui/controls/fields';

export const PRESET_NAMES: Record<PresetName, { name: Phrase; help: Phrase }> = {
  tycoon: {
    name: phrase('Tycoon', 'kind of game'),
    help: phrase('The standard rules. You can buy once you have passed Go.'),
  },
  boxed: {
    name: phrase('Boxed', 'kind of game'),
    help: phrase('The boxed edition: no trades, so games run long.'),
  },
  classic: {
    name: phrase('Classic', 'kind of game'),
    help: phrase('Traditional: buy from your first turn. Houses can run out.'),
  },
  family: {
    name: phrase('Family', 'kind of game'),
    help: phrase('A short game: two free deeds each, and no auctions.'),
  },
  pocket: {
    name: phrase('Pocket Money', 'kind of game'),
    help: phrase('For a young child: pictures, small sums and a race.'),
  },
  veteran: {
    name: phrase('Veteran', 'kind of game'),
    help: phrase('For old hands: Classic, with finer rules for bids, loans and jail.'),
  },
};

export const PRESET_OPTIONS = Object.entries(PRESET_NAMES).map(
  ([preset, { name }]) => [preset as PresetName, name] as const,
);

export const MAX_STARTING_CASH = 100_000;

/** With neither a range nor options, a rule is on or off. */
interface HouseRule {
  name: Phrase;
  help: Phrase;
  range?: { least?: number; most: number; unit?: 'money' | '%' };
  options?: Options<string | number>;
}

export const HOUSE_RULES: Record<keyof Rules, HouseRule> = {
  startingCash: {
    name: phrase('Starting cash'),
    help: phrase('What each player begins with.'),
    range: { most: MAX_STARTING_CASH, unit: 'money' },
  },
  dealtDeeds: {
    name: phrase('Deeds dealt'),
    help: phrase('Free deeds for everyone, for a quicker start.'),
    options: [0, 1, 2, 3, 4].map((count) => [count, count]),
  },
  lapBeforeBuying: {
    name: phrase('Lap before buying'),
    help: phrase('Nobody gets a deed until they have passed Go.'),
  },
  goBonus: {
    name: phrase('Go bonus'),
    help: phrase('Extra pay for stopping exactly on Go.'),
    range: { most: 10_000, unit: 'money' },
  },
  auctions: {
    name: phrase('Auctions'),
    help: phrase('A deed that is turned down goes to the highest bidder.'),
  },
  auctionFloor: {
    name: phrase('Opening bid'),
    help: phrase('Where bidding starts, as a share of the price.'),
    range: { most: 100, unit: '%' },
  },
  housesBeforeHotel: {
    name: phrase('Houses before a hotel'),
    help: phrase('How many houses a street takes first.'),
    options: [4, 5].map((count) => [count, count]),
  },
  limitedBuildings: {
    name: phrase('Limited buildings'),
    help: phrase('The bank has only 32 houses and 12 hotels.'),
  },
  buildBeforeRoll: {
    name: phrase('Build before rolling'),
    help: phrase('Build and repay before you move, as well as after.'),
  },
  buildingRefund: {
    name: phrase('Building refund'),
    help: phrase('How much of its cost a sold building returns.'),
    range: { most: 100, unit: '%' },
  },
  mortgageInterest: {
    name: phrase('Mortgage interest'),
    help: phrase('Added to the loan when you repay it.'),
    range: { most: 100, unit: '%' },
  },
  sellDeedsToBank: {
    name: phrase('Bank buys deeds'),
    help: phrase('Sell a deed back to the bank for its price.'),
  },
  trading: { name: phrase('Trading'), help: phrase('Players swap deeds and cash with each other.') },
  jail: {
    name: phrase('Leaving jail'),
    help: phrase('Without bail: miss two turns, or try for a double.'),
    options: [
      ['wait', phrase('Wait', 'house rule')],
      ['doubles', phrase('Doubles', 'house rule')],
    ],
  },
  activeInJail: { name: phrase('Business from jail'), help: phrase('Prisoners still collect rent and bid.') },
  freeParking: {
    name: phrase('Free Parking pot'),
    help: phrase('What is paid into it.'),
    options: [
      ['none', phrase('Nothing', 'house rule')],
      ['fines', phrase('Fines', 'house rule')],
      ['finesAndTaxes', phrase('Fines and taxes', 'house rule')],
    ],
  },
  bankruptTo: {
    name: phrase('A bankrupt’s deeds'),
    help: phrase('Who gets them.'),
    options: [
      ['bank', phrase('The bank', 'house rule')],
      ['creditor', phrase('The creditor', 'house rule')],
    ],
  },
  bidStep: {
    name: phrase('Bid step'),
    help: phrase('The least raise at auction.'),
    range: { least: 1, most: 100, unit: 'money' },
  },
  tradeJailCards: { name: phrase('Trade jail cards'), help: phrase('A jail card can be part of a trade.') },
  transferInterest: {
    name: phrase('Interest on transfer'),
    help: phrase('Whoever receives a mortgaged deed pays its interest at once.'),
  },
  auctionEstates: {
    name: phrase('Estate auctions'),
    help: phrase('The bank auctions the deeds that a bankrupt returns.'),
  },
  manageInJail: {
    name: phrase('Manage from jail'),
    help: phrase('A prisoner may build and trade before throwing for a double.'),
  },
  roundLimit: {
    name: phrase('Round limit'),
    help: phrase('The richest wins after this many rounds. 0 is no limit.'),
    range: { most: 1000 },
  },
  targetWorth: {
    name: phrase('Target'),
    help: phrase('The round in which someone is worth this much is the last. 0 is no target.'),
    range: { most: 1_000_000, unit: 'money' },
  },
  endAtFirstBankruptcy: {
    name: phrase('End at first bankruptcy'),
    help: phrase('The round is played out, so nobody sits and watches.'),
  },
};

export const RULE_KEYS = Object.keys(HOUSE_RULES) as (keyof Rules)[];

/** The order in which set-up shows the rules. */
export const RULE_TOPICS: { title: Phrase; rules: (keyof Rules)[] }[] = [
  { title: phrase('The end'), rules: ['roundLimit', 'targetWorth', 'endAtFirstBankruptcy'] },
  {
    title: phrase('Money'),
    rules: ['startingCash', 'goBonus', 'freeParking', 'mortgageInterest', 'sellDeedsToBank'],
  },
  {
    title: phrase('Buying'),
    rules: ['dealtDeeds', 'lapBeforeBuying', 'auctions', 'auctionFloor', 'bidStep'],
  },
  {
    title: phrase('Building'),
    rules: ['housesBeforeHotel', 'limitedBuildings', 'buildBeforeRoll', 'buildingRefund'],
  },
  { title: phrase('Trades'), rules: ['trading', 'tradeJailCards', 'transferInterest'] },
  { title: phrase('Jail'), rules: ['jail', 'activeInJail', 'manageInJail'] },
  { title: phrase('Bankruptcy'), rules: ['bankruptTo', 'auctionEstates'] },
];

export function presetOf(rules: Rules): PresetName | null {
  return (Object.keys(PRESETS) as PresetName[]).find((name) => isSameRules(PRESETS[name], rules)) ?? null;
}

export function describeRoundLimit(roundLimit: number): string {
  return t('The game lasts for {roundLimit, plural, one {# round} other {# rounds}} at most.', {
    roundLimit,
  });
}
