import { STANDARD_BOARD } from '@property-tycoon/engine';
import { BOARD_LIMITS } from '../../shared/board-limits';
import { keyOf, nearlySame, sameName } from '../../shared/boards/names';
import { groupBy } from '../../shared/collections';
import type { Report } from '../sheets/report';
import { deckNamed } from '../tables/card-header';
import type { Pile, Plan } from '../tables/parts';

export interface Deck {
  id: string;
  name: string;
  /** What the plan's squares call it, if any draws from it. */
  drawnAs?: string;
  /** Nothing, if the files leave its cards out. */
  pile?: Pile;
}

const FIRST_IDS = Object.keys(STANDARD_BOARD.decks);
const COUNTERPARTS = [
  ['Pot Luck', 'Community Chest'],
  ['Opportunity Knocks', 'Chance'],
];

/** The ids of decks with these names, in the order in which the board meets them. Some may be `fixed` already. */
export function deckIdsFor(names: string[], fixed: (string | undefined)[] = []): string[] {
  const ids = names.map((_, at) => fixed[at]);
  for (const [index, id] of FIRST_IDS.entries()) {
    const at = names.findIndex(
      (name, place) => !ids[place] && COUNTERPARTS[index].some((usual) => nearlySame(name, usual)),
    );
    if (at >= 0 && !ids.includes(id)) ids[at] = id;
  }
  const spare = [...FIRST_IDS, ...names.map((_, at) => `deck${at + 3}`)].filter((id) => !ids.includes(id));
  return ids.map((id) => id ?? spare.shift() ?? '');
}

/** A deck may be split over several tables of one sheet. Given twice elsewhere, the two must agree. */
function withoutRepeats(piles: Pile[], report: Report): Pile[] {
  const content = ({ cards }: Pile): string => JSON.stringify(cards.map((card) => ({ ...card, place: '' })));
  const source = ({ place }: Pile): string => place.replace(/(?:: |, )row \d+$/, '');
  const named = groupBy(piles, (pile) =>
    pile.name === undefined ? content(pile) : `${keyOf(pile.name)} ${pile.id}`,
  );
  return [...named.values()].map(([first, ...others]) =>
    others.reduce((pile, other) => {
      if (content(other) === content(first)) return pile;
      if (source(other) === source(first)) return { ...pile, cards: [...pile.cards, ...other.cards] };
      report.refuse(
        other.place,
        `the deck ${other.name} is already given, with other cards, at ${first.place}`,
      );
      return pile;
    }, first),
  );
}

type Match = (pile: Pile, deck: string) => boolean;

/** Pairs the decks that the squares draw from with the piles that the files give. */
export function matchDecks(plan: Plan, found: Pile[], standardPlan: boolean, report: Report): Deck[] {
  const drawn = [...new Set(plan.squares.flatMap((square) => (square.kind === 'card' ? [square.deck] : [])))];
  let spare = withoutRepeats(found, report);
  const piles = new Map<string, Pile>();
  const pair = (matches: Match, doubtful: boolean): void => {
    for (const deck of drawn) {
      const pile = piles.has(deck) ? undefined : spare.find((one) => matches(one, deck));
      if (!pile) continue;
      piles.set(deck, pile);
      spare = spare.filter((other) => other !== pile);
      if (doubtful)
        report.warn(
          pile.place,
          `${pile.name ? `the ${pile.name} cards` : 'these cards have no title, and'} are taken to be for the ${deck} squares`,
        );
    }
  };
  pair(({ name }, deck) => name !== undefined && sameName(name, deck), false);
  pair(({ id }, deck) => id !== undefined && id === plan.deckIds.get(deck), false);
  pair(({ name = '' }, deck) => deckNamed(name, [deck]) !== undefined, false);
  pair(
    ({ name = '' }, deck) =>
      COUNTERPARTS.some((pair) => [name, deck].every((one) => pair.some((usual) => nearlySame(one, usual)))),
    true,
  );
  if (spare.length === drawn.length - piles.size) pair(() => true, true);

  const unserved = drawn.filter((deck) => !piles.has(deck));
  const misfits = spare.filter(({ name }) => name === undefined || unserved.length > 0);
  for (const { name, place } of misfits) {
    const choice =
      drawn.length > 0 ? `: title them ${(unserved.length > 0 ? unserved : drawn).join(' or ')}` : '';
    report.refuse(
      place,
      `${name ? `no square draws from a deck called ${name}` : 'nothing says which deck these cards are in'}${choice}`,
    );
  }
  const decks = [
    ...drawn.map((drawnAs) => {
      const pile = piles.get(drawnAs);
      // New cards for the standard board bring their deck's name with them.
      const name = standardPlan && pile?.name && !deckNamed(pile.name, [drawnAs]) ? pile.name : drawnAs;
      return { name, drawnAs, pile };
    }),
    ...spare
      .filter((pile) => !misfits.includes(pile))
      .map((pile) => ({ name: pile.name ?? '', drawnAs: undefined, pile })),
  ];
  if (decks.length > BOARD_LIMITS.decks) {
    report.refuse(
      plan.placeOf([]),
      `a board has at most ${BOARD_LIMITS.decks} decks, but this has ${decks.length}`,
    );
    return [];
  }
  const fixed = decks.map(({ drawnAs, pile }) => plan.deckIds.get(drawnAs ?? '') ?? pile?.id);
  const ids = deckIdsFor(
    decks.map(({ name }) => name),
    fixed.map((id, at) => (fixed.indexOf(id) === at ? id : undefined)),
  );
  const rank = ({ id }: Deck): number => (FIRST_IDS.includes(id) ? FIRST_IDS.indexOf(id) : FIRST_IDS.length);
  return decks.map((deck, at) => ({ ...deck, id: ids[at] })).sort((a, b) => rank(a) - rank(b));
}
