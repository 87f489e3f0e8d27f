import {
  bailOf,
  counted,
  HOTEL_STOCK,
  HOUSE_STOCK,
  listed,
  OPTIONS,
  money,
  salaryOf,
  type Board,
  type Rules,
} from '@property-tycoon/engine/internal';
import type { ArtName } from '../../ui/art/files';

export interface Topic {
  art: ArtName;
  title: string;
  text: string;
}

function topic(art: ArtName, title: string, ...sentences: (string | false | undefined)[]): Topic {
  return { art, title, text: sentences.filter(Boolean).join(' ') };
}

const POT = {
  none: 'Nothing happens on Free Parking.',
  fines: 'Fines and bail go into the pot, which is won on Free Parking.',
  finesAndTaxes: 'Taxes, fines and bail go into the pot, which is won on Free Parking.',
};

function aim(
  board: Board,
  { roundLimit, targetWorth, endAtFirstBankruptcy }: Rules,
  minutes: number | null,
): Topic {
  const endings = [
    minutes !== null && `the ${minutes}-minute clock runs out`,
    roundLimit && `round ${roundLimit} is reached`,
    targetWorth && `someone is worth ${money(board, targetWorth)}`,
    endAtFirstBankruptcy && 'someone is bankrupt',
  ].filter((ending) => typeof ending === 'string');
  return topic(
    'hatstand',
    'The aim',
    'Buy streets, build on them, and charge rent. The last player left wins.',
    endings.length > 0 &&
      `Once ${endings.join(', or ')}, that round is the last. The greatest worth then wins: cash, deeds at their price (half if mortgaged) and buildings at cost.`,
  );
}

function buying(board: Board, rules: Rules): Topic {
  const step = money(board, rules.bidStep ?? OPTIONS.bidStep.usual);
  return topic(
    'station',
    'Buying',
    rules.dealtDeeds > 0 && `Everyone is dealt ${counted(rules.dealtDeeds, 'deed')} free.`,
    rules.lapBeforeBuying && 'You must pass Go once before you can get a deed.',
    'Land on a free deed and you may buy it.',
    rules.auctions
      ? `If you pass, it goes to auction, and you may still bid. Bidding opens at ${rules.auctionFloor > 0 ? `${rules.auctionFloor}% of the price` : step}, and rises by at least ${step}.`
      : 'If you pass, the bank keeps it.',
  );
}

function jail(board: Board, rules: Rules): Topic {
  const business = [rules.buildBeforeRoll && 'build', rules.trading && 'trade'].filter(
    (verb) => verb !== false,
  );
  return topic(
    'jail',
    'Jail',
    `Pay ${money(board, bailOf(board))} or use a jail card to leave.`,
    rules.jail === 'wait'
      ? 'Or stay, and miss two turns.'
      : 'Or try for a double, and pay after a third miss.',
    rules.jail === 'doubles' &&
      rules.manageInJail &&
      business.length > 0 &&
      `You may ${listed(business)} before you try.`,
    rules.activeInJail ? 'Prisoners still collect rent.' : 'Prisoners collect no rent.',
    rules.auctions && (rules.activeInJail ? 'They may bid too.' : 'Nor may they bid.'),
  );
}

function trades({ trading, tradeJailCards, transferInterest }: Rules): Topic {
  if (!trading) return topic('opportunity', 'Trades', 'There is no trading in this game.');
  return topic(
    'opportunity',
    'Trades',
    `On your turn, or in debt, you can offer anyone ${tradeJailCards ? 'deeds, jail cards and cash' : 'deeds and cash'}.`,
    transferInterest
      ? 'Whoever receives a mortgaged deed pays its interest at once, and again on repaying it.'
      : 'A mortgage goes with its deed.',
  );
}

function bankruptcy({ bankruptTo, transferInterest, auctionEstates, auctions }: Rules): Topic {
  return topic(
    'goToJail',
    'Bankruptcy',
    'If all that you can raise will not pay a debt, you are out.',
    bankruptTo === 'creditor'
      ? `A player whom you owe takes your cash and deeds${transferInterest ? ', and pays the interest on any mortgages' : ''}. Otherwise the deeds go to the bank.`
      : 'Whoever you owe gets what you can raise, and your deeds go to the bank.',
    auctionEstates && auctions && 'The bank auctions them at once.',
  );
}

/** The rules as they stand with these options, in a game of so many minutes or with no clock. */
export function rulesInBrief(board: Board, rules: Rules, minutes: number | null): Topic[] {
  return [
    aim(board, rules, minutes),
    topic(
      'go',
      'Your turn',
      `The starting cash is ${money(board, rules.startingCash)}. Roll, move, and do what the square says. Passing Go pays ${money(board, salaryOf(board))}.`,
      rules.goBonus > 0 && `Stopping exactly on it pays ${money(board, rules.goBonus)} more.`,
      'A double rolls again, but a third in one turn goes to jail.',
    ),
    buying(board, rules),
    topic(
      'power',
      'Rent',
      'Land on a rival’s deed and you pay its rent. A whole group doubles the rent of its bare streets.',
      'Stations and utilities earn more the more you hold.',
    ),
    topic(
      'house',
      'Building',
      `With a whole group you can build, evenly across it: ${rules.housesBeforeHotel} houses on a street, and then a hotel.`,
      rules.buildBeforeRoll ? 'Build before you roll, or after.' : 'Build only after you have moved.',
      rules.limitedBuildings && `The bank has only ${HOUSE_STOCK} houses and ${HOTEL_STOCK} hotels.`,
    ),
    topic(
      'potLuck',
      'Cards and fines',
      'A card may pay you, charge you or move you.',
      POT[rules.freeParking],
    ),
    trades(rules),
    jail(board, rules),
    topic(
      'tax',
      'Short of cash',
      `Sell a building for ${rules.buildingRefund}% of its cost, or mortgage a deed for half its price.`,
      `It earns nothing until you repay the loan, ${rules.mortgageInterest > 0 ? `with ${rules.mortgageInterest}%` : 'with no'} interest.`,
      rules.sellDeedsToBank && 'The bank also buys deeds back, at their price (half if mortgaged).',
    ),
    bankruptcy(rules),
  ];
}
