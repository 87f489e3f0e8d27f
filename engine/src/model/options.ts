export interface Rules {
  startingCash: number;
  dealtDeeds: number;
  lapBeforeBuying: boolean;
  goBonus: number;
  auctions: boolean;
  auctionFloor: number;
  housesBeforeHotel: 4 | 5;
  limitedBuildings: boolean;
  buildBeforeRoll: boolean;
  buildingRefund: number;
  mortgageInterest: number;
  sellDeedsToBank: boolean;
  trading: boolean;
  jail: 'wait' | 'doubles';
  activeInJail: boolean;
  freeParking: 'none' | 'fines' | 'finesAndTaxes';
  bankruptTo: 'bank' | 'creditor';
}

export type PresetName = 'tycoon' | 'boxed' | 'classic';

const tycoon: Rules = {
  startingCash: 1500,
  dealtDeeds: 0,
  lapBeforeBuying: true,
  goBonus: 0,
  auctions: true,
  auctionFloor: 50,
  housesBeforeHotel: 5,
  limitedBuildings: false,
  buildBeforeRoll: true,
  buildingRefund: 50,
  mortgageInterest: 10,
  sellDeedsToBank: false,
  trading: true,
  jail: 'wait',
  activeInJail: false,
  freeParking: 'fines',
  bankruptTo: 'bank',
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
