// What the rules allow, stated afresh and with no code from the engine, so that the two can disagree.

const isPounds = (amount) => Number.isInteger(amount) && amount >= 0;
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

export function isLegal(table, action) {
  const {
    board: { squares },
    rules,
    players,
    owners,
    buildings,
    mortgaged,
    decision,
  } = table;
  const { kind, seat } = decision;
  if (kind === 'over') return false;
  const { cash, jailCards } = players[seat];
  const hotel = rules.housesBeforeHotel + 1;
  const all = [...squares.keys()];
  const groupOf = (at) =>
    all.filter((other) => squares[at].group && squares[other].group === squares[at].group);
  const isBare = (at) => groupOf(at).every((other) => buildings[other] === 0);
  const loan = (at) => Math.floor(squares[at].price / 2);
  const raises = (at) =>
    buildings[at] * Math.floor(((squares[at].houseCost ?? 0) * rules.buildingRefund) / 100) +
    (rules.sellDeedsToBank ? (mortgaged[at] ? loan(at) : squares[at].price) : mortgaged[at] ? 0 : loan(at));
  const means = (who) => players[who].cash + sum(all.filter((at) => owners[at] === who).map(raises));
  const { square } = action;
  const owns = owners[square] === seat;
  const moment = kind === 'jail' && rules.manageInJail && rules.jail === 'doubles' ? 'roll' : kind;
  const maySpend = owns && (kind === 'end' || (moment === 'roll' && rules.buildBeforeRoll));
  const mayRaise = owns && kind !== 'trade';

  const inStock = () =>
    buildings[square] === hotel - 1
      ? buildings.filter((steps) => steps === hotel).length < 12
      : sum(buildings.filter((steps) => steps < hotel)) < 32;
  const cardsIn = (side) => side.jailCards ?? 0;
  const interestOn = ({ deeds }) =>
    sum(
      deeds.map((at) =>
        rules.transferInterest && mortgaged[at] ? Math.ceil((loan(at) * rules.mortgageInterest) / 100) : 0,
      ),
    );
  const canGive = (giver, receiver, side) =>
    isPounds(side.cash) &&
    side.cash <= players[giver].cash &&
    isPounds(cardsIn(side)) &&
    cardsIn(side) <= (rules.tradeJailCards ? players[giver].jailCards.length : 0) &&
    new Set(side.deeds).size === side.deeds.length &&
    side.deeds.every((at) => owners[at] === giver && isBare(at)) &&
    (side.deeds.length === 0 || players[receiver].lapped || !rules.lapBeforeBuying);
  const coversDebt = ({ give, get }) => {
    const { charge } = decision.interrupted ?? decision;
    if (!charge) return true;
    const [lost, won] = (charge.from === seat ? [give, get] : [get, give]).map(
      (side) => side.cash + sum(side.deeds.map(raises)),
    );
    return means(charge.from) - lost + won - interestOn(charge.from === seat ? get : give) >= charge.amount;
  };

  return {
    time: () => !table.timeUp,
    roll: () => kind === 'roll' || (kind === 'jail' && rules.jail === 'doubles'),
    end: () => kind === 'end',
    retire: () => ['roll', 'end'].includes(kind),
    buy: () => kind === 'buy' && cash >= squares[decision.square].price,
    pass: () => ['buy', 'bid'].includes(kind),
    pay: () =>
      kind === 'choice' ||
      (kind === 'jail' && cash >= 50) ||
      (kind === 'debt' && cash >= decision.charge.amount),
    draw: () => kind === 'choice',
    card: () => kind === 'jail' && jailCards.length > 0,
    stay: () => kind === 'jail' && rules.jail === 'wait',
    bankrupt: () => kind === 'debt' && means(seat) < decision.charge.amount,
    accept: () => kind === 'trade',
    reject: () => kind === 'trade',
    bid: () => {
      if (kind !== 'bid' || !isPounds(action.amount) || action.amount > cash) return false;
      const { highBid, square: lot } = decision.auction;
      const floor = Math.floor((squares[lot].price * rules.auctionFloor) / 100);
      return action.amount >= Math.max(floor, highBid + rules.bidStep);
    },
    build: () =>
      maySpend &&
      squares[square].kind === 'street' &&
      groupOf(square).every(
        (at) => owners[at] === seat && !mortgaged[at] && buildings[at] >= buildings[square],
      ) &&
      buildings[square] < hotel &&
      cash >= squares[square].houseCost &&
      (!rules.limitedBuildings || inStock()),
    unbuild: () =>
      mayRaise && buildings[square] > 0 && groupOf(square).every((at) => buildings[at] <= buildings[square]),
    mortgage: () => mayRaise && !mortgaged[square] && isBare(square),
    unmortgage: () =>
      maySpend &&
      mortgaged[square] &&
      cash >= Math.ceil((loan(square) * (100 + rules.mortgageInterest)) / 100),
    sell: () => mayRaise && rules.sellDeedsToBank && isBare(square),
    offer: () =>
      rules.trading &&
      (kind === 'trade' ? action.to === decision.offer.from : ['roll', 'end', 'debt'].includes(moment)) &&
      action.to !== seat &&
      ['playing', 'jailed'].includes(players[action.to]?.status) &&
      action.give.deeds.length + action.get.deeds.length + cardsIn(action.give) + cardsIn(action.get) > 0 &&
      canGive(seat, action.to, action.give) &&
      canGive(action.to, seat, action.get) &&
      cash - action.give.cash + action.get.cash >= interestOn(action.get) &&
      players[action.to].cash - action.get.cash + action.give.cash >= interestOn(action.give) &&
      coversDebt(action),
  }[action.type]();
}
