import type { Board, Rules } from '@property-tycoon/engine';
import { bailOf, HOTEL_STOCK, HOUSE_STOCK, layoutOf, OPTIONS, salaryOf } from '@property-tycoon/engine/rules';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { money, percent } from '../../../app/shared/words/phrases';
import { describeRoundLimit } from '../setup/house-rules';

export type TopicName = keyof typeof TOPICS;
/** A point is false where it does not apply. */
type Telling = (
  rules: Rules,
  board: Board,
  minutes: number | null,
) => [title: string, ...points: (string | false | undefined)[]];

const POT: Record<Rules['freeParking'], Phrase> = {
  none: phrase('Nothing happens on Free Parking.'),
  fines: phrase('Fines and bail go into the pot, which is won on Free Parking.'),
  finesAndTaxes: phrase('Taxes, fines and bail go into the pot, which is won on Free Parking.'),
};

const limits = ({ roundLimit = 0 }: Rules, minutes: number | null): (string | false)[] => [
  roundLimit > 0 && describeRoundLimit(roundLimit),
  minutes !== null && t('The round in which the {minutes}-minute clock runs out is the last.', { minutes }),
];

function businessInJail({ jail, manageInJail, buildBeforeRoll, trading }: Rules): string | false {
  if (jail !== 'doubles' || !manageInJail) return false;
  if (!trading) return buildBeforeRoll && t('You may build before you try.');
  return buildBeforeRoll ? t('You may build and trade before you try.') : t('You may trade before you try.');
}

const TOPICS = {
  aim(rules, board, minutes) {
    const { targetWorth = 0, endAtFirstBankruptcy } = rules;
    const endings = [
      ...limits(rules, minutes),
      targetWorth > 0 &&
        t('The round in which someone is worth {sum} is the last.', { sum: money(board, targetWorth) }),
      endAtFirstBankruptcy && t('The round in which someone goes bankrupt is the last.'),
    ];
    return [
      t('The aim'),
      t('Buy streets, build on them, and charge rent.'),
      t('The last player left wins.'),
      ...endings,
      endings.some(Boolean) &&
        t(
          'The greatest worth then wins: cash, deeds at their price (half if mortgaged) and buildings at cost.',
        ),
    ];
  },
  turn: ({ startingCash, goBonus }, board) => [
    t('Your turn'),
    t('Roll, move, and do what the square says.'),
    t('The starting cash is {cash}. Passing Go pays {salary}.', {
      cash: money(board, startingCash),
      salary: money(board, salaryOf(board)),
    }),
    goBonus > 0 && t('Stopping exactly on Go pays {sum} more.', { sum: money(board, goBonus) }),
    t('A double rolls again, but a third in one turn goes to jail.'),
  ],
  cards: (rules) => [
    t('Cards and fines'),
    t('A card may pay you, charge you or move you.'),
    POT[rules.freeParking](),
  ],
  buying({ dealtDeeds, lapBeforeBuying, auctions, auctionFloor, bidStep = OPTIONS.bidStep.usual }, board) {
    const [step, share] = [money(board, bidStep), percent(auctionFloor / 100, 0)];
    return [
      t('Buying'),
      dealtDeeds > 0 &&
        t('Everyone is dealt {dealtDeeds, plural, one {# deed} other {# deeds}} free.', { dealtDeeds }),
      lapBeforeBuying && t('You must pass Go once before you can get a deed.'),
      t('Land on a deed that nobody owns, and you may buy it.'),
      auctions
        ? t('If you do not buy it, it is auctioned, and you may still bid.')
        : t('If you do not buy it, the bank keeps it.'),
      auctions &&
        (auctionFloor > 0
          ? t('Bidding opens at {share} of the price, and rises by at least {step}.', { share, step })
          : t('Bidding opens at {step}, and rises by at least {step}.', { step })),
    ];
  },
  rent: () => [
    t('Rent'),
    t('Land on a rival’s deed and you pay its rent.'),
    t('Streets of one colour are a group. Owning it all doubles the rent of its bare streets.'),
    t('Stations and utilities earn more the more you hold.'),
  ],
  building: ({ housesBeforeHotel, buildBeforeRoll, limitedBuildings }, board) => [
    t('Building'),
    layoutOf(board).streetGroups.every((group) => group.length === 1)
      ? t('You can build on any street of yours.')
      : t('With a whole group you can build, evenly across it.'),
    t('A street takes {housesBeforeHotel} houses, and then a hotel.', { housesBeforeHotel }),
    buildBeforeRoll ? t('Build before you roll, or after.') : t('Build only after you have moved.'),
    limitedBuildings &&
      t('The bank has only {houses} houses and {hotels} hotels.', {
        houses: HOUSE_STOCK,
        hotels: HOTEL_STOCK,
      }),
  ],
  trades({ trading, tradeJailCards, transferInterest }) {
    if (!trading) return [t('Trades'), t('There is no trading in this game.')];
    return [
      t('Trades'),
      tradeJailCards
        ? t('On your turn, or in debt, you can offer anyone deeds, jail cards and cash.')
        : t('On your turn, or in debt, you can offer anyone deeds and cash.'),
      transferInterest
        ? t('Whoever receives a mortgaged deed pays its interest at once, and again on repaying it.')
        : t('A mortgage goes with its deed.'),
    ];
  },
  jail: (rules, board) => [
    t('Jail'),
    t('Pay {sum} or use a jail card to leave.', { sum: money(board, bailOf(board)) }),
    rules.jail === 'wait'
      ? t('Or stay, and miss two turns.')
      : t('Or try for a double, and pay after a third miss.'),
    businessInJail(rules),
    rules.activeInJail &&
      (rules.auctions ? t('Prisoners still collect rent, and may bid.') : t('Prisoners still collect rent.')),
    !rules.activeInJail &&
      (rules.auctions ? t('Prisoners collect no rent, and may not bid.') : t('Prisoners collect no rent.')),
  ],
  short: ({ buildingRefund, mortgageInterest, sellDeedsToBank }) => [
    t('Short of cash'),
    buildingRefund > 0
      ? t('Sell a building for {share} of its cost.', { share: percent(buildingRefund / 100, 0) })
      : t('You get nothing back for a building.'),
    t('Or mortgage a deed for half its price.'),
    mortgageInterest > 0
      ? t('It earns nothing until you repay the loan, with {share} interest.', {
          share: percent(mortgageInterest / 100, 0),
        })
      : t('It earns nothing until you repay the loan, with no interest.'),
    sellDeedsToBank && t('The bank also buys deeds back, at their price (half if mortgaged).'),
  ],
  bankruptcy: ({ bankruptTo, transferInterest, auctionEstates, auctions }) => [
    t('Bankruptcy'),
    t('If all that you can raise will not pay a debt, you are out.'),
    bankruptTo === 'creditor' &&
      (transferInterest
        ? t('A player whom you owe takes your cash and deeds, and pays the interest on any mortgages.')
        : t('A player whom you owe takes your cash and deeds.')),
    bankruptTo === 'creditor'
      ? t('Otherwise the deeds go to the bank.')
      : t('Whoever you owe gets what you can raise, and your deeds go to the bank.'),
    auctionEstates && auctions && t('The bank auctions them at once.'),
  ],
} satisfies Record<string, Telling>;

/** For reading to a child. It leaves out all that their game never asks of them. */
const FOR_A_CHILD: Partial<Record<TopicName, Telling | null>> = {
  aim: (rules, board, minutes) => [
    t('The aim'),
    t('Race to {sum}! Your coins and all that you own count.', { sum: money(board, rules.targetWorth ?? 0) }),
    t('When someone gets there, the round is finished, and whoever has most wins.'),
    ...limits(rules, minutes),
  ],
  rent: () => [t('Rent'), t('Land on a rival’s deed and you pay its rent.')],
  trades: null,
  short: () => [t('Short of cash'), t('The bank buys back some of your things.')],
  bankruptcy: ({ endAtFirstBankruptcy }) => [
    t('Nothing left'),
    t('If you have nothing left to pay with, you take a rest.'),
    endAtFirstBankruptcy && t('This round is the last.'),
  ],
};

/** The rules as they stand with these options, in a game of so many minutes or with no clock. */
export function rulesInBrief(
  board: Board,
  rules: Rules,
  minutes: number | null,
): { name: TopicName; title: string; points: string[] }[] {
  const topics: Record<string, Telling | null> = { ...TOPICS, ...(isPocketMoney(rules) && FOR_A_CHILD) };
  return Object.entries(topics).flatMap(([name, tell]) => {
    if (!tell) return [];
    const [title, ...points] = tell(rules, board, minutes);
    return { name: name as TopicName, title, points: points.filter((point) => typeof point === 'string') };
  });
}
