import type { Square } from '@property-tycoon/engine';
import { keyOf, nearlySame, quoted, wordsOf } from '../boards/names';
import type { Reading, Setting } from './reading';
import type { Found, Sentence } from './sentence';

const BACK = 'back|backwards?|anticlockwise|anti clockwise|counterclockwise|retreats?|reverses?';
const FORWARD = 'forwards?|ahead|clockwise|advances?|advanced';
const SURE_VERB = 'advances?|advanced|moves?|moved|moving|proceeds?|teleports?|retreats?|token';
const VERB =
  `${SURE_VERB}|go|goes|returns?|trip|ride|walk|stroll|travels?|heads?|sent|sends?|fly|flies|flight|jumps?|` +
  'sails?|drives?|runs?|rush|hurry|skip|train|bus|taxi|way|taken|off|report|back|backwards?|forwards?|straight';
const FILLER =
  `${BACK}|${FORWARD}|directly|straight|immediately|on|over|down|up|round|around|along|all|the|way|your|` +
  'their|his|her|its|token|piece|counter|player|players|is|you';
const MOVE_TO = `(?:${VERB})(?: (?:${FILLER})){0,5} (?:to|towards|onto|into)|(?:ride|walk|stroll|trip) (?:on|along)|visit`;
const STEPS = '(?:spaces?|squares?|steps?|places?|tiles?|positions?)';
const SQUARE = '(?:square|space|position|tile)';
/** Words that may follow a destination without being part of its name. */
const AFTER_NAME =
  /^(?:[.,_]|£.*|per|and|if|then|but|for|with|without|collect|collecting|do|dont|now|immediately|directly|at|as|when|by|via|passing|square|space|tile|to|in|on|please)$/;
const MAX_NAME_LENGTH = 40;

function bare(name: string): string {
  return keyOf(name.replace(/^the\s+/i, ''));
}

/** "Jail/Just visiting" answers to each of its halves. */
function namesOf({ name, kind }: Square): string[] {
  return kind === 'jail' ? [name, ...name.split(/[/(]| - /).filter((part) => part.trim() !== '')] : [name];
}

function squaresWhere({ squares }: Setting, test: (name: string) => boolean): number[] {
  return squares.flatMap((square, at) => (namesOf(square).some(test) ? [at] : []));
}

interface Destination {
  squares: number[];
  /** The token after the name. */
  end: number;
  inexact?: boolean;
}

function namedExactly(sentence: Sentence, from: number, setting: Setting): Destination | undefined {
  const keys = setting.squares.map((square) => namesOf(square).map(bare));
  for (let end = Math.min(sentence.length, from + MAX_NAME_LENGTH); end > from; end--) {
    if (!AFTER_NAME.test(sentence.word(end)) || /^[.,]$/.test(sentence.word(end - 1))) continue;
    const key = bare(sentence.written(from, end));
    const squares = keys.flatMap((names, at) => (names.includes(key) ? [at] : []));
    if (squares.length > 0) return { squares, end };
  }
  return undefined;
}

/** Go and the jail answer to their usual names on any board, and every square to its number. */
function namedByRole(phrase: string, { squares, firstPosition }: Setting): number[] {
  const number = new RegExp(`^(?:(?:board )?${SQUARE} )?(?:number )?(\\d+)$`).exec(phrase)?.[1];
  if (number) return squares[Number(number) - firstPosition] ? [Number(number) - firstPosition] : [];
  const roles = {
    go: /^(?:go|start|beginning)\b ?(?:square|space|tile)?$/,
    jail: /^(?:jail|just visiting)$/,
  };
  const kind =
    phrase === 'free parking'
      ? 'freeParking'
      : Object.entries(roles).find(([, role]) => role.test(phrase))?.[0];
  return squares.flatMap((square, at) => (square.kind === kind ? [at] : []));
}

/** Where a name that starts at a token is likely to end. */
function phraseEnd(sentence: Sentence, start: number): number {
  let end = Math.min(start + 1, sentence.length);
  while (end < sentence.length && !AFTER_NAME.test(sentence.word(end))) end++;
  return end;
}

function destinationAt(sentence: Sentence, from: number, setting: Setting): Destination {
  const start = sentence.word(from) === 'the' ? from + 1 : from;
  const end = phraseEnd(sentence, start);
  const phrase = Array.from({ length: end - start }, (_, at) => sentence.word(start + at)).join(' ');
  const byRole = namedByRole(phrase, setting);
  if (byRole.length > 0 && new RegExp(`^${SQUARE} `).test(phrase)) {
    const named = namedExactly(sentence, from, setting);
    return named?.squares.length === 1 ? named : { squares: byRole, end };
  }
  if (phrase === 'jail' && byRole.length > 0) return { squares: byRole, end };
  const exact = namedExactly(sentence, from, setting);
  if (exact || byRole.length > 0) return exact ?? { squares: byRole, end };
  const written = sentence.written(start, end);
  const sendsThere = ({ kind, name }: Square): boolean =>
    kind === 'goToJail' && bare(name.replace(/^go to /i, '')) === bare(written);
  if (setting.squares.some(sendsThere)) return { squares: namedByRole('jail', setting), end };
  const misspelt = squaresWhere(setting, (name) => nearlySame(name, written));
  const begun = (name: string): boolean =>
    written.length > 3 &&
    `${wordsOf(name).join(' ').replace(/^the /, '')} `.startsWith(`${wordsOf(written).join(' ')} `);
  return { squares: misspelt.length > 0 ? misspelt : squaresWhere(setting, begun), end, inexact: true };
}

function moveTo(sentence: Sentence, at: number, words: string, setting: Setting): Reading {
  const visiting = /visit|^\D* \d+$/i.test(words) || sentence.has('visit|visiting');
  if (setting.squares[at].kind === 'jail' && !visiting) return { effect: { kind: 'goToJail' } };
  const backwards = sentence.has(`${BACK}|returns?`) && !sentence.has(FORWARD);
  return {
    effect: { kind: backwards ? 'backTo' : 'advance', to: at + 1 },
    loose: !backwards && !sentence.has(FORWARD),
  };
}

function nearestAt(sentence: Sentence, from: number, setting: Setting): Reading | undefined {
  const found = sentence
    .findAll('(?:the )?(?:nearest|next|closest) ([^.,_]+?)(?= (?:[.,_]|and|if) | $)')
    .find((near) => near.from === from);
  if (!found) return undefined;
  const what = found.groups[0] ?? '';
  const named = setting.squares.filter(({ name }) => wordsOf(name).includes(what)).map(({ kind }) => kind);
  const only = (kind: string): boolean => named.length > 0 && named.every((other) => other === kind);
  const station = /station|rail|train/.test(what) || only('station');
  if (!station && !/utilit/.test(what) && !only('utility'))
    return { fault: `a card can go to the nearest station or utility, but not to the nearest ${what}` };
  const to = station ? 'station' : 'utility';
  if (!setting.squares.some(({ kind }) => kind === to)) return { fault: `the board has no ${to}` };
  if (sentence.findAll(BACK).some((back) => back.from < from))
    return { fault: `a card can only go forwards to the nearest ${to}` };
  const dearer = sentence.has('twice|double|times');
  sentence.strike({ from, to: sentence.length });
  return { effect: { kind: 'nearest', to }, remark: dearer ? 'the rent there is the usual one' : undefined };
}

/** "You go to the dentist" and "£10 goes to Free Parking" only tell a story. "Go to Mayfair" is an order. */
function isOrder(sentence: Sentence, { from }: Found): boolean {
  const first = sentence.word(from);
  if (new RegExp(`^(?:${SURE_VERB})$`).test(first)) return sentence.word(from - 1) !== 'you';
  if (first === 'go' || first === 'goes') return /^(?:[.,]|player)$/.test(sentence.word(from - 1));
  return sentence.word(from - 2) === 'take';
}

function readSteps(sentence: Sentence, { squares }: Setting): Reading | undefined {
  const found =
    sentence.find(`(\\d+) ${STEPS}`) ??
    sentence.find(`(?:go|goes|${SURE_VERB}) (?:${BACK}|${FORWARD}) (?:by )?(\\d+)|(?<=^ )back (\\d+)`);
  if (!found || !sentence.has(`${BACK}|${FORWARD}|${SURE_VERB}|go`)) return undefined;
  const steps = Number(found.groups.find(Boolean));
  const backwards = sentence.has(BACK) || /[-−]\d/.test(sentence.written(0, sentence.length));
  sentence.strike(found);
  if (!backwards && !sentence.has(FORWARD)) return { hint: 'move' };
  if (!backwards)
    return { fault: 'a card can move back a number of squares, but forwards only to a named square' };
  if (steps < 1 || steps >= squares.length) return { fault: `a card cannot go back ${steps} squares` };
  return { effect: { kind: 'back', steps } };
}

/** The move that a sentence orders, if any. The destination's name is struck out of it. */
export function readMovement(sentence: Sentence, setting: Setting): Reading | undefined {
  const moves: Reading[] = [];
  let failure: Reading | undefined;
  for (const found of sentence.findAll(MOVE_TO)) {
    const aboutMoney = /^(?:£.*|money|fines?|which|it)$/.test(sentence.word(found.from - 1));
    if (aboutMoney || sentence.word(found.from) === '_' || found.to >= sentence.length) continue;
    const nearest = namedExactly(sentence, found.to, setting)
      ? undefined
      : nearestAt(sentence, found.to, setting);
    if (nearest) return nearest;
    const { squares, end, inexact } = destinationAt(sentence, found.to, setting);
    const words = sentence.written(found.to, end);
    if (squares.length === 1 && (!inexact || isOrder(sentence, found) || !sentence.has('£\\S+'))) {
      sentence.strike({ from: found.to, to: end });
      const remark = inexact
        ? `${quoted(words)} is taken to mean ${setting.squares[squares[0]].name}`
        : undefined;
      moves.push({ ...moveTo(sentence, squares[0], words, setting), remark });
    } else if (squares.length > 1 && !inexact) {
      const numbers = squares.map((at) => at + setting.firstPosition).join(' or ');
      failure ??= { fault: `${quoted(words)} could be square ${numbers}: write "square" and its number` };
    } else if (
      /^(?:(?:the|a|that|named|given|stated|specified|new) )*(?:location|position|square|space|tile|destination|property)\b\D*$/i.test(
        words,
      )
    ) {
      continue;
    } else if (isOrder(sentence, found) || !sentence.has('£\\S+')) {
      failure ??= { fault: `the destination ${quoted(words)} is not on the board` };
    }
  }
  if (new Set(moves.map(({ effect }) => JSON.stringify(effect))).size > 1)
    return { fault: 'it names more than one destination' };
  return moves[0] ?? readSteps(sentence, setting) ?? failure;
}

/** "Player moves token": a move, with the rest left to the card's text. */
export function hintOfMovement(sentence: Sentence): Reading | undefined {
  if (!sentence.has(`${SURE_VERB}|movement|${BACK}|forwards?`)) return undefined;
  return { hint: 'move', backwards: sentence.has(BACK), loose: !sentence.has(`${BACK}|${FORWARD}`) };
}

/** The one square that a text names, in whatever language its other words are. */
export function onlySquareNamed(text: string, sentence: Sentence, setting: Setting): Reading | undefined {
  const spaced = ` ${wordsOf(text).join(' ')} `;
  const mentions = (name: string): boolean =>
    /[a-z]/i.test(name) ? spaced.includes(` ${wordsOf(name).join(' ')} `) : keyOf(text).includes(keyOf(name));
  const named = squaresWhere(setting, mentions);
  const nameOf = (at: number): string => keyOf(setting.squares[at].name);
  const longest = named.filter(
    (at) => !named.some((other) => nameOf(other) !== nameOf(at) && nameOf(other).includes(nameOf(at))),
  );
  // Go is mentioned in passing on many cards that lead elsewhere.
  const others = longest.filter((at) => at > 0);
  const goAlone =
    longest.length === 1 &&
    (!/^go$/i.test(setting.squares[0].name) || (/\bGO\b|\sGo\b/.test(text) && sentence.has('go')));
  const at = others.length === 1 ? others[0] : goAlone ? 0 : undefined;
  return at === undefined ? undefined : moveTo(sentence, at, '', setting);
}
