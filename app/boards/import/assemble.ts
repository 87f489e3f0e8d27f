import { STANDARD_BOARD } from '@property-tycoon/engine';
import { BOARD_LIMITS, deckSizeFlaw } from '@property-tycoon/engine/rules';
import { FILE_LIMITS } from '../../shared/board-limits';
import type { ColumnChoice } from '../../shared/boards/columns';
import { boardOf, explain, problemsOf, type Draft, type DraftCard } from '../../shared/boards/draft';
import { boardWord, reworded } from '../../shared/boards/in-language';
import { quoted } from '../../shared/boards/names';
import { warningsOf } from '../../shared/boards/warnings';
import type { Answers, Imported, Proposal } from '../../shared/contract/boards';
import { phrase, spoken, t } from '../../shared/language';
import type { Setting } from '../../shared/wording/places';
import { understand, type Understood } from '../../shared/wording/understand';
import { Report, type Place } from '../sheets/report';
import { boardNameFrom, type Pile, type Plan } from '../tables/parts';
import { matchDecks, standardCards, type Deck } from './decks';
import { gather, type Source } from './gather';

/** What the author has said of the files. Cards alone are for the board `onto`, or else the standard one. */
export type Said = { columns?: ColumnChoice[]; answers?: Answers; onto?: Draft };
/** What the cards come to, besides their decks. */
type Readings = { proposals: Map<Place, Proposal>; queries: Set<string>; remarks: Set<string> };

const MAX_PROBLEMS = 100;
const STANDARD_USED = phrase('there are no cards for {name}, so the standard ones are used');

function readCards(
  { cards }: Pile,
  setting: Setting,
  { proposals, queries, remarks }: Readings,
): DraftCard[] {
  return cards.map((card, at) => {
    const limit = BOARD_LIMITS.cardLength;
    if (Object.values(card).some((words) => typeof words === 'string' && words.length > limit)) {
      card.place.refuse(t('the card is longer than the limit of {limit} characters', { limit }));
      return { text: '', effect: null };
    }
    const reading: Understood = 'effect' in card ? card : understand(card, setting);
    const { text, effect = null, fault, remark, sum } = reading;
    const about = `${card.place.name}: ${t('the card {text}', { text: quoted(text || ('action' in card ? card.action : '')) })}`;
    if (fault) queries.add(`${about}: ${fault}`);
    else if (remark) remarks.add(`${about}: ${remark}`);
    const earlier = proposals.get(card.place)?.at ?? [];
    proposals.set(card.place, { deck: setting.deck, at: [...earlier, at], effect, sum, remark });
    return fault ? { text, effect: null, query: fault } : { text, effect };
  });
}

function draftOf(plan: Plan, decks: Deck[], readings: Readings, isAddition: boolean): Draft {
  const deckNames = Object.fromEntries(decks.map(({ id, name }) => [id, name]));
  const squares = plan.squares.map((square) => {
    const deck = square.kind === 'card' && decks.find(({ drawnAs }) => drawnAs === square.deck);
    if (!deck) return square;
    const isNamesake = square.name === (plan.deckNames?.[square.deck] ?? square.deck);
    return { ...square, name: isNamesake ? deck.name : square.name, deck: deck.id };
  });
  const board = { ...plan, squares, deckNames };
  const cardsIn = ({ id, name, pile }: Deck): DraftCard[] => {
    const setting = { ...board, deck: id };
    if (pile && pile.cards.length > BOARD_LIMITS.cardsInDeck)
      return pile.place.refuse(deckSizeFlaw(pile.cards.length, spoken())) ?? [];
    if (pile ?? isAddition) return pile ? readCards(pile, setting, readings) : [];
    const at = squares.findIndex((one) => 'deck' in one && one.deck === id);
    const place = plan.placeOf(['squares', at, 'name']);
    if (Object.hasOwn(STANDARD_BOARD.decks, id)) {
      if (decks.some((other) => other.pile)) place.warn(STANDARD_USED({ name: boardWord(name) }));
      return standardCards(setting, plan.placeOf([]));
    }
    const query = t('there are no cards for the deck {name}', { name });
    readings.queries.add(`${place.name}: ${query}`);
    return [{ text: '', effect: null, query }];
  };
  return { ...board, decks: Object.fromEntries(decks.map((deck) => [deck.id, cardsIn(deck)])) };
}

/** Reads a board from any mix of files. What they leave out comes from the standard board. */
export function importBoard(sources: Source[], { columns = [], answers = {}, onto }: Said = {}): Imported {
  const report = new Report(answers);
  const tooMany = t('There are more than the limit of {limit} files.', { limit: FILE_LIMITS.files });
  const nothing = { draft: null, questions: [], proposals: [], warnings: [], notes: [] };
  if (sources.length > FILE_LIMITS.files) return { ...nothing, problems: [tooMany] };
  const { plan: given, piles, stock, question } = gather(sources, columns, report, onto);
  const refused = (...others: string[]): Imported => {
    const [all, asked] = [[...report.problems.keys(), ...others], [...report.problems.values()]];
    const more = all.length - MAX_PROBLEMS;
    if (more > 0) all.splice(MAX_PROBLEMS, more, t('…and {more, number} more.', { more }));
    const questions = asked.every((one) => one !== undefined) ? asked : [];
    return { ...nothing, problems: all, question, questions };
  };
  // With the board unread, every destination would seem to be missing too.
  if (given ? given.squares.length === 0 : report.problems.size > 0) return refused();

  const isAddition = !given && onto !== undefined;
  const name = sources[0] ? boardNameFrom(sources[0].name) : STANDARD_BOARD.name;
  const placed = { firstPosition: 1, placeOf: () => report.at(t('the standard board')) };
  const plan = given ?? { ...(onto ?? { ...STANDARD_BOARD, name }), ...placed };
  const decks = matchDecks(plan, piles, given ? 'own' : isAddition ? 'addition' : 'standard');
  const readings: Readings = { proposals: new Map(), queries: new Set(), remarks: new Set() };
  const read = draftOf(plan, decks, readings, isAddition);
  const draft = stock.size > 0 ? reworded(read, (text) => stock.get(text) ?? text) : read;
  const board = boardOf(draft);

  const placeOf = (path: PropertyKey[]): Place => {
    const pile = /^deck/.test(String(path[0])) ? decks.find(({ id }) => id === path[1])?.pile : undefined;
    return pile ? (pile.cards[Number(path[2])]?.place ?? pile.place) : plan.placeOf(path);
  };
  // Stand-ins for unread squares would bring complaints that are not the author's doing.
  const flaws = report.problems.size > 0 || isAddition ? [] : problemsOf(board);
  const told = flaws.map((flaw) => `${placeOf(flaw.path).name}: ${explain(draft, flaw)}`);
  const problems = [...told, ...readings.queries];
  // The editor can put anything else right.
  const lastGo = board.squares.findLastIndex(({ kind }) => kind === 'go');
  const isAskew = decks.length > BOARD_LIMITS.decks || lastGo !== 0;
  if (report.problems.size > 0 || (isAskew && flaws.length > 0)) return refused(...problems);
  const notes = [...report.warnings.keys()];
  const subjects: Imported['subjects'] = {};
  for (const [note, subject] of report.warnings) if (subject) subjects[note] = JSON.stringify(subject(board));
  for (const warning of warningsOf(board)) placeOf(warning.path).warn(explain(draft, warning));
  const isWorded = piles.some(({ cards }) => cards.some((card) => !('effect' in card)));
  return {
    draft: readings.queries.size > 0 ? { ...board, decks: draft.decks } : board,
    isAddition,
    problems,
    questions: [],
    proposals: isWorded || isAddition ? [...readings.proposals.values()] : [],
    warnings: [...readings.remarks, ...report.warnings.keys()],
    notes,
    subjects,
    pictures: plan.pictures,
  };
}
