import type { Board, Rules } from '@property-tycoon/engine';
import { bailOf, HOTEL_STOCK, HOUSE_STOCK, layoutOf, OPTIONS, salaryOf } from '@property-tycoon/engine/rules';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { money, percent } from '../../../app/shared/words/phrases';
import { describeRoundLimit } from '../setup/house-rules';

export type TopicName =
  'aim' | 'turn' | 'buying' | 'rent' | 'building' | 'trades' | 'cards' | 'jail' | 'short' | 'bankruptcy';

export interface Topic {
  name: TopicName;
  title: string;
  points: string[];
}

type Point = string | false | undefined;

function topic(name: TopicName, title: string, ...points: Point[]): Topic {
  return { name, title, points: points.filter((point) => typeof point === 'string') };
}

const POT: Record<Rules['freeParking'], Phrase> = {
  none: phrase('Nothing happens on Free Parking.'),
  fines: phrase('Fines and bail go into the pot, which is won on Free Parking.'),
  finesAndTaxes: phrase('Taxes, fines and bail go into the pot, which is won on Free Parking.'),
};

function aim(
  board: Board,
  { roundLimit = 0, targetWorth = 0, endAtFirstBankruptcy }: Rules,
  minutes: number | null,
): Topic {
  const endings = [
    roundLimit > 0 && describeRoundLimit(roundLimit),
    minutes !== null && t('The round in which the {minutes}-minute clock runs out is the last.', { minutes }),
    targetWorth > 0 &&
      t('The round in which someone is worth {sum} is the last.', { sum: money(board, targetWorth) }),
    endAtFirstBankruptcy && t('The round in which someone goes bankrupt is the last.'),
  ];
  return topic(
    'aim',
    t('The aim'),
    t('Buy streets, build on them, and charge rent.'),
    t('The last player left wins.'),
    ...endings,
    endings.some(Boolean) &&
      t(
        'The greatest worth then wins: cash, deeds at their price (half if mortgaged) and buildings at cost.',
      ),
  );
}

function turn(board: Board, { startingCash, goBonus }: Rules): Topic {
  return topic(
    'turn',
    t('Your turn'),
    t('Roll, move, and do what the square says.'),
    t('The starting cash is {cash}. Passing Go pays {salary}.', {
      cash: money(board, startingCash),
      salary: money(board, salaryOf(board)),
    }),
    goBonus > 0 && t('Stopping exactly on Go pays {sum} more.', { sum: money(board, goBonus) }),
    t('A double rolls again, but a third in one turn goes to jail.'),
  );
}

function buying(board: Board, rules: Rules): Topic {
  const { dealtDeeds, auctions, auctionFloor } = rules;
  const step = money(board, rules.bidStep ?? OPTIONS.bidStep.usual);
  const bidding =
    auctionFloor > 0
      ? t('Bidding opens at {share} of the price, and rises by at least {step}.', {
          share: percent(auctionFloor / 100, 0),
          step,
        })
      : t('Bidding opens at {step}, and rises by at least {step}.', { step });
  return topic(
    'buying',
    t('Buying'),
    dealtDeeds > 0 &&
      t('Everyone is dealt {dealtDeeds, plural, one {# deed} other {# deeds}} free.', { dealtDeeds }),
    rules.lapBeforeBuying && t('You must pass Go once before you can get a deed.'),
    t('Land on a deed that nobody owns, and you may buy it.'),
    auctions
      ? t('If you do not buy it, it is auctioned, and you may still bid.')
      : t('If you do not buy it, the bank keeps it.'),
    auctions && bidding,
  );
}

function rent(): Topic {
  return topic(
    'rent',
    t('Rent'),
    t('Land on a rival’s deed and you pay its rent.'),
    t('Streets of one colour are a group. Owning it all doubles the rent of its bare streets.'),
    t('Stations and utilities earn more the more you hold.'),
  );
}

function building({ housesBeforeHotel, buildBeforeRoll, limitedBuildings }: Rules): Topic {
  return topic(
    'building',
    t('Building'),
    t('With a whole group you can build, evenly across it.'),
    t('A street takes {housesBeforeHotel} houses, and then a hotel.', { housesBeforeHotel }),
    buildBeforeRoll ? t('Build before you roll, or after.') : t('Build only after you have moved.'),
    limitedBuildings &&
      t('The bank has only {houses} houses and {hotels} hotels.', {
        houses: HOUSE_STOCK,
        hotels: HOTEL_STOCK,
      }),
  );
}

function trades({ trading, tradeJailCards, transferInterest }: Rules): Topic {
  const points = [
    tradeJailCards
      ? t('On your turn, or in debt, you can offer anyone deeds, jail cards and cash.')
      : t('On your turn, or in debt, you can offer anyone deeds and cash.'),
    transferInterest
      ? t('Whoever receives a mortgaged deed pays its interest at once, and again on repaying it.')
      : t('A mortgage goes with its deed.'),
  ];
  return topic('trades', t('Trades'), ...(trading ? points : [t('There is no trading in this game.')]));
}

function businessInJail({ jail, manageInJail, buildBeforeRoll, trading }: Rules): Point {
  if (jail !== 'doubles' || !manageInJail) return false;
  if (!trading) return buildBeforeRoll && t('You may build before you try.');
  return buildBeforeRoll ? t('You may build and trade before you try.') : t('You may trade before you try.');
}

function jail(board: Board, rules: Rules): Topic {
  const { activeInJail, auctions } = rules;
  return topic(
    'jail',
    t('Jail'),
    t('Pay {sum} or use a jail card to leave.', { sum: money(board, bailOf(board)) }),
    rules.jail === 'wait'
      ? t('Or stay, and miss two turns.')
      : t('Or try for a double, and pay after a third miss.'),
    businessInJail(rules),
    activeInJail &&
      (auctions ? t('Prisoners still collect rent, and may bid.') : t('Prisoners still collect rent.')),
    !activeInJail &&
      (auctions ? t('Prisoners collect no rent, and may not bid.') : t('Prisoners collect no rent.')),
  );
}

function shortOfCash({ buildingRefund, mortgageInterest, sellDeedsToBank }: Rules): Topic {
  return topic(
    'short',
    t('Short of cash'),
    t('Sell a building for {share} of its cost.', { share: percent(buildingRefund / 100, 0) }),
    t('Or mortgage a deed for half its price.'),
    mortgageInterest > 0
      ? t('It earns nothing until you repay the loan, with {share} interest.', {
          share: percent(mortgageInterest / 100, 0),
        })
      : t('It earns nothing until you repay the loan, with no interest.'),
    sellDeedsToBank && t('The bank also buys deeds back, at their price (half if mortgaged).'),
  );
}

function bankruptcy({ bankruptTo, transferInterest, auctionEstates, auctions }: Rules): Topic {
  const toCreditor = [
    transferInterest
      ? t('A player whom you owe takes your cash and deeds, and pays the interest on any mortgages.')
      : t('A player whom you owe takes your cash and deeds.'),
    t('Otherwise the deeds go to the bank.'),
  ];
  return topic(
    'bankruptcy',
    t('Bankruptcy'),
    t('If all that you can raise will not pay a debt, you are out.'),
    ...(bankruptTo === 'creditor'
      ? toCreditor
      : [t('Whoever you owe gets what you can raise, and your deeds go to the bank.')]),
    auctionEstates && auctions && t('The bank auctions them at once.'),
  );
}

/** For reading to a child. It leaves out all that their game never asks of them. */
function forAChild(board: Board, rules: Rules, minutes: number | null): Topic[] {
  const { targetWorth = 0, roundLimit = 0, endAtFirstBankruptcy, freeParking } = rules;
  const isAlone = layoutOf(board).streetGroups.every((group) => group.length === 1);
  return [
    topic(
      'aim',
      t('The aim'),
      t('Race to {sum}! Your coins and all that you own count.', { sum: money(board, targetWorth) }),
      t('When someone gets there, the round is finished, and whoever has most wins.'),
      roundLimit > 0 && describeRoundLimit(roundLimit),
      minutes !== null &&
        t('The round in which the {minutes}-minute clock runs out is the last.', { minutes }),
    ),
    turn(board, rules),
    topic(
      'cards',
      t('Cards and fines'),
      t('A card may pay you, charge you or move you.'),
      POT[freeParking](),
    ),
    buying(board, rules),
    topic('rent', t('Rent'), t('Land on a rival’s deed and you pay its rent.')),
    topic(
      'building',
      t('Building'),
      isAlone
        ? t('You can build on any street of yours.')
        : t('With a whole group you can build, evenly across it.'),
      ...building(rules).points.slice(1),
    ),
    jail(board, rules),
    topic('short', t('Short of cash'), t('The bank buys back some of your things.')),
    topic(
      'bankruptcy',
      t('Nothing left'),
      t('If you have nothing left to pay with, you take a rest.'),
      endAtFirstBankruptcy && t('This round is the last.'),
    ),
  ];
}

/** The rules as they stand with these options, in a game of so many minutes or with no clock. */
export function rulesInBrief(board: Board, rules: Rules, minutes: number | null): Topic[] {
  if (isPocketMoney(rules)) return forAChild(board, rules, minutes);
  return [
    aim(board, rules, minutes),
    turn(board, rules),
    topic(
      'cards',
      t('Cards and fines'),
      t('A card may pay you, charge you or move you.'),
      POT[rules.freeParking](),
    ),
    buying(board, rules),
    rent(),
    building(rules),
    trades(rules),
    jail(board, rules),
    shortOfCash(rules),
    bankruptcy(rules),
  ];
}
