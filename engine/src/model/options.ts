import { MAX_MONEY } from './limits';
import type { Range } from './shape';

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

function choice<Value extends string | number>(usual: NoInfer<Value>, choices: Value[]): Choice<Value> {
  return { holds: 'choice', usual, choices };
}

/** Each option's default, then its range. The type, the checks and the app's schema all follow from this. */
export const OPTIONS = {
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

export type Rules = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name]['usual'] };

const NAMES = Object.keys(OPTIONS) as (keyof Rules)[];

/** Rules that are already whole are returned as they are. */
export function withDefaults(rules: Partial<Rules>): Rules {
  if (NAMES.every((name) => rules[name] !== undefined)) return rules as Rules;
  return Object.fromEntries(NAMES.map((name) => [name, rules[name] ?? OPTIONS[name].usual])) as Rules;
}

export type PresetName = 'tycoon' | 'boxed' | 'classic';

const tycoon = withDefaults({});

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
  classic: {
    ...tycoon,
    lapBeforeBuying: false,
    auctionFloor: 0,
    housesBeforeHotel: 4,
    limitedBuildings: true,
    jail: 'doubles',
    activeInJail: true,
    freeParking: 'none',
    bankruptTo: 'creditor',
  },
};
