import { STANDARD_BOARD } from '@property-tycoon/engine';
import { BOARD_LIMITS, deckSizeFlaw } from '@property-tycoon/engine/rules';
import { FILE_LIMITS } from '../../shared/board-limits';
import type { ColumnChoice, ColumnQuestion } from '../../shared/boards/columns';
import {
  boardOf,
  explain,
  problemsOf,
  queriesOf,
  type Draft,
  type DraftCard,
} from '../../shared/boards/draft';
import { quoted } from '../../shared/boards/names';
import { warningsOf } from '../../shared/boards/warnings';
import type { Imported } from '../../shared/contract/boards';
import { spoken, t } from '../../shared/language';
import type { Setting } from '../../shared/wording/places';
import { understand, wordsOn } from '../../shared/wording/understand';
import { Report, type Place } from '../sheets/report';
import { boardNameFrom, type Pile, type Plan } from '../tables/parts';
import { matchDecks, type Deck } from './decks';
import { gather, type Source } from './gather';
import { standardCards } from './standard-cards';

const MAX_PROBLEMS = 100;

const cardCalled = (text: string): string => t('the card {text}', { text: quoted(text) });

function cardOf(card: Pile['cards'][number], setting: Setting): DraftCard {
  if ('effect' in card) return { text: card.text, effect: card.effect };
  const limit = BOARD_LIMITS.cardLength;
  if ([card.title, card.text, card.action, card.code].some((words = '') => words.length > limit)) {
    card.place.refuse(t('the card is longer than the limit of {limit} characters', { limit }));
    return { text: quoted(card.text), effect: { kind: 'jailCard' } };
  }
  const text = wordsOn(card, setting) || card.action;
  const { effect, fault, remarks } = understand(card, setting);
  const read = effect ? { text, effect } : { text, effect: null, query: fault };
  for (const remark of remarks) card.place.warn(`${cardCalled(text)}: ${remark}`, () => read);
  return read;
}

function draftOf(plan: Plan, decks: Deck[], cardsGiven: boolean): Draft {
  const deckNames = Object.fromEntries(decks.map(({ id, name }) => [id, name]));
  const squares = plan.squares.map((square) => {
    const deck = square.kind === 'card' && decks.find(({ drawnAs }) => drawnAs === square.deck);
    if (!deck) return square;
    const isNamesake = square.name === (plan.deckNames?.[square.deck] ?? square.deck);
    return { ...square, name: isNamesake ? deck.name : square.name, deck: deck.id };
  });
  const board = { ...plan, squares, deckNames };
  const cardsOf = ({ id, name, pile }: Deck): DraftCard[] => {
    const setting = { ...board, deck: id };
    if (pile && pile.cards.length <= BOARD_LIMITS.cardsInDeck)
      return pile.cards.map((card) => cardOf(card, setting));
    const at = squares.findIndex((square) => 'deck' in square && square.deck === id);
    const place = pile?.place ?? plan.placeOf(['squares', at, 'name']);
    if (pile) place.refuse(deckSizeFlaw(pile.cards.length, spoken()));
    else if (Object.hasOwn(STANDARD_BOARD.decks, id)) {
      if (cardsGiven) place.warn(t('there are no cards for {name}, so the standard ones are used', { name }));
      return standardCards(setting, plan.placeOf([]));
    } else place.refuse(t('there are no cards for the deck {name}', { name }));
    return [{ text: name, effect: { kind: 'jailCard' } }];
  };
  return { ...board, decks: Object.fromEntries(decks.map((deck) => [deck.id, cardsOf(deck)])) };
}

function refused(all: string[], question?: ColumnQuestion): Imported {
  const more = all.length - MAX_PROBLEMS;
  const problems = more > 0 ? [...all.slice(0, MAX_PROBLEMS), t('…and {more, number} more.', { more })] : all;
  return { draft: null, problems, warnings: [], notes: [], question };
}

/** Reads a board from any mix of files. What they leave out comes from the standard board. */
export function importBoard(sources: Source[], choices: ColumnChoice[] = []): Imported {
  if (sources.length > FILE_LIMITS.files)
    return refused([t('There are more than the limit of {limit} files.', { limit: FILE_LIMITS.files })]);
  const report = new Report();
  const { plan: given, piles, question } = gather(sources, choices, report);
  const isSound = report.problems.size === 0;
  // With the board unread, every destination would seem to be missing too.
  if (given ? given.squares.length === 0 : !isSound) return refused([...report.problems], question);

  const name = sources[0] ? boardNameFrom(sources[0].name) : STANDARD_BOARD.name;
  const standard = report.at(t('the standard board'));
  const plan: Plan = given ?? { ...STANDARD_BOARD, name, firstPosition: 1, placeOf: () => standard };
  const decks = matchDecks(plan, piles, !given);
  const draft = draftOf(plan, decks, piles.length > 0);
  const board = boardOf(draft);

  const placeOf = (path: PropertyKey[]): Place => {
    const pile = /^deck/.test(String(path[0])) ? decks.find(({ id }) => id === path[1])?.pile : undefined;
    return pile ? (pile.cards[Number(path[2])]?.place ?? pile.place) : plan.placeOf(path);
  };
  for (const problem of problemsOf(board)) {
    // Stand-ins for unread squares would bring complaints about the whole that are not the author's doing.
    if (problem.ofOneValue || isSound) placeOf(problem.path).refuse(explain(draft, problem));
  }
  const queries = queriesOf(draft).map(({ path, message }) => {
    const { text } = draft.decks[path[1]][Number(path[2])];
    return `${placeOf(path).name}: ${cardCalled(text)}: ${message}`;
  });
  if (report.problems.size > 0) return refused([...report.problems, ...queries], question);
  const notes = [...report.warnings.keys()];
  const subjects = [...report.warnings].flatMap(([note, subject]) =>
    subject ? [[note, JSON.stringify(subject(board))] as const] : [],
  );
  for (const warning of warningsOf(board)) placeOf(warning.path).warn(explain(draft, warning));
  return {
    draft: queries.length > 0 ? { ...board, decks: draft.decks } : board,
    problems: queries,
    warnings: [...report.warnings.keys()],
    notes,
    subjects: Object.fromEntries(subjects),
    pictures: plan.pictures,
  };
}
