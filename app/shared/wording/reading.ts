import {
  BOARD_RANGES,
  effectEntry,
  effectValue,
  inFigures,
  salaryOf,
  type CardEffect,
} from '@property-tycoon/engine/internal';
import { quoted } from '../boards/names';
import { inCurrency } from '../boards/terms';
import { sourceOf } from './patterns';
import { bare, deckToDraw, namesOf, placeNamed, type Lookup, type Setting } from './places';
import { Sentence, type Token } from './sentence';
import { NOT_STORY, ORDERS, RIDERS, type Blanks } from './wordings';

/** What some words say of a card. With neither an effect nor a fault, they are only a story. */
export interface Reading {
  effect?: CardEffect;
  /** Why they cannot be played. */
  fault?: string;
  /** A liberty taken in reading them. */
  remark?: string;
}

const MAX_NAME_WORDS = 20;
/** An order starts a clause, or follows one of these nouns with its full stop left out. */
const OPENS = `(?:(?<=^|[.,?_~] |\\b(?:and|then|so|now|please|bill|fees?|repairs|refund|matures|favou?r) )|(?<= )(?=you ))`;
const CLOSES = '(?=[.,?_~]|and |then |$)';

/** "Go to the dentist" is a story, and "Go to Mayfair" is an order. */
const ERRAND =
  /^(?!.*(?:dvance|ove|nearest|next|square|space|station|utility|property|street|choice|other)).* (?:the|an?|your) \P{Lu}*$/u;

function compiled<Reader>(table: [Reader, ...string[]][], pattern: (wording: string) => string) {
  return table.flatMap(([reader, ...wordings]) =>
    wordings.map((wording) => ({ reader, wording, regex: new RegExp(pattern(wording), 'd') })),
  );
}

const orders = compiled(ORDERS, (wording) =>
  wording.startsWith('^')
    ? `(?<=[a-z] )${sourceOf(wording)}${CLOSES}`
    : OPENS + sourceOf(`[YOU] ${wording}`) + CLOSES,
);
const riders = compiled(
  RIDERS,
  (wording) => `(?<=^| )${sourceOf(wording)}(?=[.,?_~]|and |do |dont |on your way|$)`,
);
const notStory = NOT_STORY.map((wording) => new RegExp(`(?<=^| )${sourceOf(wording)}`));
const BEFORE_NAME = {
  square: new RegExp(
    `(?:^| )${sourceOf('((MOVE|NOW|ON|BACK|returns?|retreat|way) to|TRIP (to|on|along)|visit|pass|out of) [the]')}$`,
  ),
  pot: /\d (?:fine )?(?:to|on|in|into|onto) (?:the )?$/,
  deck: /(?:^| )(?:take|draw|pick) (?:an? )?(?:card )?(?:from )?(?:the )?$/,
};

/** Makes one word of each name, which may hold any word or stop: "Pay and Display", "St. James's Pl." */
function markNames(sentence: Sentence, setting: Setting): void {
  const { tokens } = sentence;
  const marks = { go: '@go', jail: '@jail', freeParking: '@pot' } as Record<string, string | undefined>;
  const squares = setting.squares.flatMap((square) =>
    namesOf(square, setting).map((name) => [
      bare(name),
      (!/^just visiting$/i.test(name.trim()) && marks[square.kind]) || '@',
    ]),
  );
  const names = {
    square: squares,
    pot: squares.filter(([name, mark]) => mark === '@pot' && name !== 'bank'),
    deck: Object.values(setting.deckNames).map((name) => [bare(name), '@deck']),
  };
  let before = '';
  for (let at = 0; at < tokens.length; before += `${tokens[at++].word} `) {
    const sort = (['square', 'pot', 'deck'] as const).find((one) => BEFORE_NAME[one].test(before));
    for (let length = MAX_NAME_WORDS; sort && length > 0; length--) {
      const run = tokens.slice(at, at + length);
      const key = /^[.,?]$/.test(run[run.length - 1].word) ? undefined : bare(sentence.written(run));
      const word = names[sort].find(([name]) => name === key)?.[1];
      if (!word || key === 'jail' || key === 'go') continue;
      // In "Go Kart Lane", "Go" is not the name.
      if (
        sort === 'square' &&
        /^(?!and|if|then|for|free|now|do|collect|with|immediately|directly)[a-z]/.test(
          tokens[at + run.length]?.word ?? '',
        )
      )
        continue;
      tokens.splice(at, run.length, { word, start: run[0].start, end: run[run.length - 1].end });
      break;
    }
  }
}

function wordsMatched(sentence: Sentence, match: RegExpExecArray): string {
  return sentence.written(sentence.between(match.index, match.index + match[0].length));
}

function blanksOf(
  match: RegExpExecArray,
  wording: string,
  sentence: Sentence,
  setting: Setting,
): Lookup<Blanks> {
  const groups = (match.indices ?? []).slice(1).filter((span) => span !== undefined);
  const numbers = match
    .slice(1)
    .filter((group) => /^[\d.]+$/.test(group ?? ''))
    .map(Number);
  const named = groups.find(([, to]) => match.input[to - 1] === ' ');
  const blanks = { numbers, place: 0, deck: '' };
  if (!named) return { found: blanks };
  const words = sentence.written(sentence.between(...named));
  const { found, ...notes } = (wording.includes('DECK') ? deckToDraw : placeNamed)(words, setting);
  if (found === undefined) return notes;
  return {
    ...notes,
    found: typeof found === 'string' ? { ...blanks, deck: found } : { ...blanks, place: found },
  };
}

/** Finds each match of a table's wordings, and strikes its words out with `mark` unless `take` declines it. */
function strike<Reader>(
  sentence: Sentence,
  table: ReturnType<typeof compiled<Reader>>,
  mark: string,
  take: (reader: Reader, match: RegExpExecArray, wording: string) => boolean,
): void {
  for (const { reader, wording, regex } of table) {
    for (let match; (match = regex.exec(sentence.line)) && take(reader, match, wording);) {
      const words = sentence.between(match.index, match.index + match[0].length);
      for (const token of words) token.word = token.word.startsWith('you') && mark === '_' ? '~' : mark;
    }
  }
}

/** The clause that holds the first words which are neither order nor story. */
function unaccounted(sentence: Sentence, amount: number | undefined): Token[] | undefined {
  const { line } = sentence;
  // "Your £1,000 bond" only describes something, and "You find £20 in a coat" only repeats the order.
  const sum = new RegExp(`(?<!(?:^| )(?:your|an?|the|of) (?=\\S+ [a-z]))£(?!${amount} )\\S+ `);
  const match = [...notStory, ...(line.includes('_') ? [sum] : [])]
    .map((regex) => regex.exec(line))
    .find(Boolean);
  if (!match) return undefined;
  const last = match.index + match[0].replace(/(?:[_~] )+$/, '').length - 1;
  const from = line.slice(0, last).search(/(?<=^| )[^.,?_~ ][^.,?_~]*$|$/);
  return sentence.between(from, last + 1 + line.slice(last + 1).search(/[.,?_~] |$/));
}

function flawOf(effect: CardEffect, { squares }: Setting): string | undefined {
  for (const [name, { holds, label }] of Object.entries(effectEntry(effect).fields)) {
    const value = effectValue(effect, name);
    if (typeof value !== 'number' || holds === 'deck' || holds === 'choice') continue;
    const { least, most } = holds === 'steps' ? { least: 1, most: squares.length - 1 } : BOARD_RANGES[holds];
    if (!Number.isInteger(value) || value < least || value > most)
      return `${quoted(label())} must be a whole number from ${least} to ${inFigures(most)}, not ${value}`;
  }
  const missing = effect.kind === 'nearest' && !squares.some(({ kind }) => kind === effect.to);
  return missing ? `the board has no ${effect.to}` : undefined;
}

/** The one order that a text gives, if every word of the text is that order, a rider to it, or a story. */
export function read(text: string, setting: Setting): Reading {
  const sentence = new Sentence(inCurrency(text, setting, {}));
  markNames(sentence, setting);
  const salary = salaryOf(setting);
  const found: Reading[] = [];
  const added: { words: string; apply: (effect: CardEffect) => CardEffect | false }[] = [];
  strike(sentence, riders, '~', (rider, match, wording) => {
    const blanks = blanksOf(match, wording, sentence, setting).found as Blanks;
    const usual = !wording.includes('SALARY') || blanks.numbers.every((sum) => sum === salary);
    const words = wordsMatched(sentence, match);
    return added.push({ words, apply: (effect) => usual && rider(effect, blanks) }) > 0;
  });
  strike(sentence, orders, '_', (reader, match, wording) => {
    const { found: blanks, ...notes } = blanksOf(match, wording, sentence, setting);
    if (!blanks && wording.includes('PLACE') && ERRAND.test(wordsMatched(sentence, match))) return false;
    return found.push({ ...notes, effect: blanks && reader(blanks) }) > 0;
  });

  const lost = found.find(({ fault }) => fault);
  const toGo = found.some(({ effect }) => effect?.kind === 'advance' && effect.to === 1);
  const effects = found.flatMap(({ effect }) =>
    !effect || (toGo && effect.kind === 'receive' && effect.amount === salary) ? [] : [effect],
  );
  let effect = effects.find(({ kind }) => kind === 'fine') ?? effects.at(0);
  const left = unaccounted(sentence, effect && 'amount' in effect ? effect.amount : undefined);
  if (lost) return { fault: lost.fault };
  if (left)
    return {
      fault: `these words are not understood: ${quoted(inCurrency(sentence.written(left), {}, setting))}`,
    };
  if (
    effects.some((other) => differs(other, effects[0])) ||
    (effects.length > 1 &&
      /_ (?:, )?(?:and |then )+[_~]* ?_/.test(sentence.line) &&
      effect?.kind !== 'goToJail' &&
      !toGo)
  )
    return { fault: 'it gives two orders, and a card does one thing' };
  for (const { words, apply } of added) {
    effect = (effect && apply(effect)) || undefined;
    if (!effect)
      return { fault: `these words are not understood: ${quoted(inCurrency(words, {}, setting))}` };
  }
  if (!effect) return {};
  if (
    effect.kind === 'pay' &&
    !/\bbank\b/i.test(text) &&
    /\b(?:fined|penalty|fines?(?=\W*$|[.,:!]| for| [-–—]))/i.test(text)
  )
    effect = { ...effect, kind: 'fine' };
  const fault = flawOf(effect, setting);
  return fault ? { fault } : { effect, remark: found.find(({ remark }) => remark)?.remark };
}

/** Whether a player who read the text would be surprised. Texts seldom say who is paid. */
export function differs(effect: CardEffect, told: CardEffect): boolean {
  const plain = (one: CardEffect): string =>
    JSON.stringify(Object.entries(one.kind === 'fine' ? { ...one, kind: 'pay' } : one).sort());
  return plain(effect) !== plain(told);
}
