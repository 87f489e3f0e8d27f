import { MAX_MONEY, type Range } from './limits';

type Flag = { holds: 'flag'; usual: boolean };
type Figure = { holds: 'whole' | 'percent'; usual: number } & Range;
type Choice<Value> = { holds: 'choice'; usual: Value; choices: Value[] };

export type Option = Flag | Figure | Choice<string | number>;

const flag = (usual: boolean): Flag => ({ holds: 'flag', usual });
const whole = (usual: number, least: number, most: number): Figure => ({
  holds: 'whole',
  usual,
  least,
  most,
});
const percent = (usual: number, most: number): Figure => ({ holds: 'percent', usual, least: 0, most });

function choice<const Value extends string | number>(usual: NoInfer<Value>, choices: Value[]): Choice<Value> {
  return { holds: 'choice', usual, choices };
}

const MAX_ROUND_LIMIT = 1_000_000;
const MAX_TARGET = 100 * MAX_MONEY;

const REQUIRED_OPTIONS = {
  startingCash: whole(1500, 0, MAX_MONEY),
  dealtDeeds: whole(0, 0, 4),
  lapBeforeBuying: flag(true),
  goBonus: whole(0, 0, MAX_MONEY),
  auctions: flag(true),
  auctionFloor: percent(50, 1000),
  housesBeforeHotel: choice(5, [4, 5]),
  limitedBuildings: flag(false),
  buildBeforeRoll: flag(true),
  buildingRefund: percent(50, 100),
  mortgageInterest: percent(10, 1000),
  sellDeedsToBank: flag(false),
  trading: flag(true),
  jail: choice('wait', ['wait', 'doubles']),
  activeInJail: flag(false),
  freeParking: choice('fines', ['none', 'fines', 'finesAndTaxes']),
  bankruptTo: choice('bank', ['bank', 'creditor']),
} satisfies Record<string, Option>;

/** A caller's rules, or a stored game's, may lack these. So each is off when it is missing, but for `bidStep`. */
const OPTIONAL_OPTIONS = {
  bidStep: whole(10, 1, 100),
  tradeJailCards: flag(false),
  transferInterest: flag(false),
  auctionEstates: flag(false),
  manageInJail: flag(false),
  roundLimit: whole(0, 0, MAX_ROUND_LIMIT),
  targetWorth: whole(0, 0, MAX_TARGET),
  endAtFirstBankruptcy: flag(false),
} satisfies Record<string, Option>;

/** Each option's default, then its range. The type, the presets and the schema all follow from this. */
export const OPTIONS = { ...REQUIRED_OPTIONS, ...OPTIONAL_OPTIONS };

type Values<Options extends Record<string, Option>> = { [Name in keyof Options]: Options[Name]['usual'] };

export type Rules = Values<typeof REQUIRED_OPTIONS> & Partial<Values<typeof OPTIONAL_OPTIONS>>;

const NAMES = Object.keys(OPTIONS) as (keyof Rules)[];

/** Rules that are already whole are returned as they are. */
export function withDefaults(rules: Partial<Rules>): Rules {
  if (NAMES.every((name) => rules[name] !== undefined)) return rules as Rules;
  return Object.fromEntries(NAMES.map((name) => [name, rules[name] ?? OPTIONS[name].usual])) as Rules;
}

export type PresetName = 'tycoon' | 'boxed' | 'classic' | 'family' | 'veteran' | 'pocket';

const tycoon = withDefaults({});
const classic: Rules = {
  ...tycoon,
  lapBeforeBuying: false,
  auctionFloor: 0,
  housesBeforeHotel: 4,
  limitedBuildings: true,
  jail: 'doubles',
  activeInJail: true,
  freeParking: 'none',
  bankruptTo: 'creditor',
};

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  tycoon,
  boxed: {
    ...tycoon,
    auctionFloor: 0,
    housesBeforeHotel: 4,
    buildBeforeRoll: false,
    buildingRefund: 100,
    mortgageInterest: 0,
    sellDeedsToBank: true,
    trading: false,
  },
  classic,
  family: {
    ...tycoon,
    lapBeforeBuying: false,
    auctions: false,
    dealtDeeds: 2,
    housesBeforeHotel: 4,
    activeInJail: true,
    roundLimit: 25,
    endAtFirstBankruptcy: true,
  },
  veteran: {
    ...classic,
    bidStep: 1,
    tradeJailCards: true,
    transferInterest: true,
    auctionEstates: true,
    manageInJail: true,
  },
  // For a board of small sums. All that is bought sells back at cost, so no purchase is ever a mistake.
  pocket: {
    ...tycoon,
    startingCash: 12,
    dealtDeeds: 1,
    lapBeforeBuying: false,
    auctions: false,
    housesBeforeHotel: 4,
    buildBeforeRoll: false,
    buildingRefund: 100,
    mortgageInterest: 0,
    sellDeedsToBank: true,
    trading: false,
    activeInJail: true,
    roundLimit: 25,
    targetWorth: 60,
    endAtFirstBankruptcy: true,
  },
};
