import { LEVELS, playGame } from '@property-tycoon/engine/computer';
import { estateFaults, randomBelow, seededRandom, shuffled } from '@property-tycoon/engine/rules';
import { boardSchema } from '../../../app/shared/schemas/engine';

const MAX_ACTIONS_IN_A_TURN = 3000;

function oddBoard(random, pick) {
  const size = 16 + 4 * randomBelow(random, 12);
  const groups = pick(1, 3, 6, 10, 20);
  const money = pick(1, 1, 1, 0.02, 40);
  const sum = (most) => Math.ceil((1 + randomBelow(random, most)) * money);
  const street = () => {
    const base = pick(0, sum(30), sum(30), sum(50));
    const rents = pick([1, 5, 15, 40, 55, 62, 70], [1, 5, 15, 40, 55, 62, 70], [4, 2, 9, 9, 3, 20, 1]);
    const group = `G${randomBelow(random, groups)}`;
    return {
      kind: 'street',
      group,
      price: sum(400),
      houseCost: sum(200),
      rents: rents.map((times) => times * base),
    };
  };
  const other = () =>
    pick(
      { kind: pick('station', 'station', 'utility'), price: sum(250) },
      { kind: 'card', deck: pick('one', 'two') },
      pick({ kind: 'tax', amount: sum(200) }, { kind: pick('freeParking', 'goToJail') }),
    );
  const rest = Array.from({ length: size - 3 }, () => pick(street, street, other)());
  const squares = [{ kind: 'go' }, ...shuffled(random, [{ kind: 'jail' }, street(), ...rest])];
  const deck = () =>
    [
      { kind: 'receive', amount: sum(100) },
      ...Array.from({ length: 6 }, () =>
        pick(
          { kind: pick('pay', 'fine', 'collectFromEach', 'payEach'), amount: sum(150) },
          { kind: pick('advance', 'backTo'), to: 1 + randomBelow(random, size) },
          { kind: 'back', steps: 3 },
          { kind: 'repairs', house: sum(40), hotel: sum(120) },
          { kind: 'fineOrDraw', amount: sum(50), deck: pick('one', 'two') },
          { kind: pick('goToJail', 'jailCard') },
        ),
      ),
    ].map((effect) => ({ text: 'A card', effect }));
  return boardSchema.parse({
    name: 'Odd',
    squares: squares.map((square, index) => ({ name: `Square ${index + 1}`, ...square })),
    stationRents: [sum(25), sum(50), sum(200)],
    utilityMultipliers: [4, 10],
    decks: { one: deck(), two: deck() },
    deckNames: { one: 'One', two: 'Two' },
    groupColours: Object.fromEntries(Array.from({ length: groups }, (_, group) => [`G${group}`, '#123456'])),
  });
}

/** A playable board of any size and shape, any rules, and two to six computers of any level. */
export function oddMatch(seed) {
  const random = seededRandom(seed);
  const pick = (...choices) => choices[randomBelow(random, choices.length)];
  const flag = () => pick(true, false);
  const rules = {
    startingCash: pick(0, 300, 1500, 1500, 50_000),
    dealtDeeds: randomBelow(random, 5),
    lapBeforeBuying: flag(),
    goBonus: pick(0, 200),
    auctions: pick(true, true, false),
    auctionFloor: pick(0, 50, 150),
    housesBeforeHotel: pick(4, 5),
    limitedBuildings: flag(),
    buildBeforeRoll: flag(),
    buildingRefund: pick(0, 50, 100),
    mortgageInterest: pick(0, 10, 200),
    sellDeedsToBank: flag(),
    trading: pick(true, true, false),
    jail: pick('wait', 'doubles'),
    activeInJail: flag(),
    freeParking: pick('none', 'fines', 'finesAndTaxes'),
    bankruptTo: pick('bank', 'creditor'),
    bidStep: pick(1, 10, 100),
    tradeJailCards: flag(),
    transferInterest: flag(),
    auctionEstates: flag(),
    manageInJail: flag(),
    roundLimit: pick(0, 0, 20),
    targetWorth: pick(0, 0, 4000),
    endAtFirstBankruptcy: pick(false, false, true),
  };
  const levels = Array.from({ length: 2 + randomBelow(random, 5) }, () => pick(...LEVELS, 'hard'));
  return { board: oddBoard(random, pick), rules, levels, seed, moods: flag(), maxRounds: 40 };
}

/** Plays a match, and throws at a refused move, an unsound estate or a turn that does not end. */
export function playWatched(match, onAction = () => undefined) {
  let [turn, actions] = ['', 0];
  return playGame({
    ...match,
    onAction: (game, action) => {
      const { table } = game;
      const now = `${table.round}:${table.turn}`;
      // An auction can only rise, so it ends however long it takes.
      if (action.type !== 'bid') actions = now === turn ? actions + 1 : 0;
      turn = now;
      if (actions > MAX_ACTIONS_IN_A_TURN)
        throw new Error(`Seed ${match.seed} stalls on ${JSON.stringify(action)}.`);
      if (action.type === 'end' && estateFaults(table).length > 0)
        throw new Error(`Seed ${match.seed} is unsound.`);
      onAction(game, action);
    },
  });
}
