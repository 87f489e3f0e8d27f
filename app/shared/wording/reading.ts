import type { CardEffect } from '@property-tycoon/engine';
import { BOARD_RANGES, effectEntry, effectValue, salaryOf } from '@property-tycoon/engine/rules';
import { quoted } from '../boards/names';
import { mapValues } from '../collections';
import { phrase, spoken, t } from '../language';
import { withKnownSign } from './amounts';
import { READ_LANGUAGES, UNKNOWN } from './gloss';
import { deckToDraw, markNames, placeNamed, type Lookup, type Setting } from './places';
import { compiled, Sentence, sourceOf, type Patterns, type Token } from './sentence';
import * as wordings from './wordings';

/** What some words say of a card. An effect with a fault is only a proposal. With neither, they are a story. */
export type Reading = Omit<Lookup<never>, 'found'> & { effect?: CardEffect; second?: CardEffect };

/** "Go to the dentist" is a story, and "Go to Mayfair" is an order. */
const ERRAND =
  /^(?!.*(?:advance|nearest|next|square|space|station|utility|property|street|choice|other)).* (?:the|an?|your) /;
/** "Get out of Azkaban free" names a jail, and "Get out of homework free" does not. */
const EXCUSE = /out of (?!jail|gaol|prison)\p{Ll}/u;
const FINED = /^(?!.*\bbank ).*\b(?:fined |penalty |fines? (?=[.,?]|for |$))/;
const JOINED_ORDERS = /_ (?:, )?(?:and |then )+[_~]* ?_/;

export const NO_ORDER = phrase('it gives no order that the game knows');
const OUT_OF_RANGE = phrase(
  'its figure must be a whole number from {least} to {most, number}, not {value, number}',
);

const orders = compiled(wordings.ORDERS, wordings.BEFORE_ORDER, wordings.AFTER_ORDER);
/** For a proposal, an order may stand anywhere in a sentence. */
const looseOrders = compiled({ ...wordings.ORDERS, advance: [], backTo: [] }, '{(?<=^| )}[YOU]', '');
const riders = compiled(wordings.RIDERS, '{(?<=^| )}', wordings.AFTER_RIDER);
const leadIn = new RegExp(sourceOf(`START ${wordings.LEAD_IN} [,] {(?=_)}`), 'g');
const notStory = wordings.NOT_STORY.map((wording) => new RegExp(`(?<=^| )${sourceOf(wording)}`));
const task = new RegExp(sourceOf(wordings.TASK));

/** A wording in a text, with the figures in its blanks, and the square or the deck that it names. */
type Match = Lookup<number | string> & Record<'meaning' | 'words' | 'glossed', string> & { figures: Figures };
type Figures = Partial<Record<string, number>>;

/** Finds each match of a table's wordings, and strikes its words out with `mark`. */
function strike(sentence: Sentence, table: Patterns, mark: string, setting: Setting): Match[] {
  const matches: Match[] = [];
  let { line } = sentence;
  for (const [meaning, regex] of table) {
    for (let match; (match = regex.exec(line)); line = sentence.line) {
      const tokens = sentence.between(match.index, match.index + match[0].length);
      const words = sentence.written(tokens);
      const filled = Object.entries(match.indices?.groups ?? {}).filter(([, span]) => span);
      const blanks = filled.map(([group, span]) => [group.replace(/\d+/, ''), span] as const);
      const { place, deck, ...spans } = Object.fromEntries<[number, number] | undefined>(blanks);
      const name = sentence.written(sentence.between(...(place ?? deck ?? [0, 0])));
      const named = place ? placeNamed(name, setting) : deck && deckToDraw(name, setting);
      if (place && named?.fault && ERRAND.test(match[0]) && !/\p{Lu}/u.test(name)) break;
      if (EXCUSE.test(words) && !match[0].includes('jail')) break;
      const figures = mapValues(spans, (span) => span && Number(sentence.line.slice(...span)));
      matches.push({ meaning, words, glossed: match[0], figures, ...named });
      for (const token of tokens) token.word = mark;
    }
  }
  return matches;
}

function effectOf({ meaning, glossed, figures, found }: Match): CardEffect {
  const kind = meaning as CardEffect['kind'];
  const { amount, house, hotel = house, count = 1 } = figures;
  const to = found ?? (glossed.includes('utility') ? 'utility' : 'station');
  const values = Object.entries({ amount, house, hotel, to, deck: found, steps: count, turns: count });
  const { fields } = effectEntry({ kind });
  return { kind, ...Object.fromEntries(values.filter(([field]) => field in fields)) } as CardEffect;
}

/** The first words that are left over in an order's own sentence, or that would change it from another. */
function unaccounted(sentence: Sentence, effect: CardEffect): Token[] | undefined {
  const amount = effectValue(effect, 'amount');
  const tasks = /receive|collect|jailCard|advance|forward|nearest/.test(effect.kind) ? [task] : [];
  const line = sentence.line.replace(leadIn, (lead) => lead.replace(/\S/g, '~'));
  const word = '(?!(?:and|then|so|now|please) )[^.,?_~ ]';
  const leftOver = new RegExp(`(?<=^| )${word}(?:(?=[^.?]*[_~])|(?<=[_~][^.?]*))\\S* `);
  // "Your £1,000 bond" only describes something, and "You find £20 in a coat" only repeats the order.
  const sum = new RegExp(`(?<!(?:^| )(?:your|an?|the|of) (?=\\S+ [a-z]))£(?!${Number(amount)} )\\S+ `);
  const match = [leftOver, ...notStory, ...tasks, sum].map((regex) => regex.exec(line)).find(Boolean);
  if (!match) return undefined;
  const last = match.index + match[0].replace(/(?:[.,?_~] )+$/, '').length - 1;
  const from = line.slice(0, last).search(/(?<=^| )[^.,?_~ ][^.,?_~]*$|$/);
  return sentence.between(from, last + 1 + line.slice(last + 1).search(/[.,?_~] |$/));
}

function flawOf(effect: CardEffect, setting: Setting): string | undefined {
  for (const [name, { holds }] of Object.entries(effectEntry(effect).fields)) {
    const value = effectValue(effect, name);
    if (typeof value !== 'number' || holds === 'deck' || holds === 'choice') continue;
    const { least, most } = BOARD_RANGES[holds];
    if (value % 1 !== 0 || value < least || value > most) return OUT_OF_RANGE({ least, most, value });
  }
  return effectEntry(effect).flaw?.(effect, setting, spoken()) || undefined;
}

const strange = (words: string): string =>
  t('it says more than an order ({words})', { words: quoted(words) });

function readIn(sentence: Sentence, table: Patterns, setting: Setting): Reading {
  const isFined = FINED.test(sentence.line);
  markNames(sentence, setting);
  const added = strike(sentence, riders, '~', setting);
  const given = strike(sentence, table, '_', setting);
  const lost = given.find(({ fault }) => fault);
  if (lost || given.length === 0) return { fault: lost?.fault };

  const salary = salaryOf(setting);
  const all = given.map(effectOf);
  const toGo = all.some((one) => one.kind === 'advance' && one.to === 1);
  const effects = all.filter((one) => !(toGo && one.kind === 'receive' && one.amount === salary));
  const rank = ({ kind }: CardEffect): number => Number(kind === 'fine') - Number(kind === 'receive');
  let [effect] = effects.toSorted((a, b) => rank(b) - rank(a));
  const left = unaccounted(sentence, effect);
  let fault = left && strange(sentence.written(left));
  // An order may be said twice, but "Pay £50 and pay £50" is two.
  const twice = effects[1] && JOINED_ORDERS.test(sentence.line) && effect.kind !== 'goToJail' && !toGo;
  const second = effects.find((other) => differs(other, effect));
  if (twice || second) fault = t('it gives two orders, and a card does one thing');
  for (const { meaning, figures, words } of added) {
    const fits = meaning.split(' ').includes(effect.kind) || (meaning === 'toGo' && toGo);
    if (effect.kind === 'nearest' && effect.to === meaning) effect = { ...effect, times: figures.count ?? 2 };
    else if (!fits || (figures.wage ?? salary) !== salary) fault ??= strange(words);
  }
  if (effect.kind === 'pay' && isFined) effect = { ...effect, kind: 'fine' };
  const [flaw, remark] = [flawOf(effect, setting), given.find((one) => one.remark)?.remark];
  return flaw ? { fault: flaw } : { effect, second, fault, remark };
}

/** A text as it would be in each language: English first, and then the one that has most of its words. */
export function sentencesOf(text: string, { currency }: Pick<Setting, 'currency'>): Sentence[] {
  const sentences = READ_LANGUAGES.map((language) => new Sentence(withKnownSign(text, currency), language));
  const unknown = ({ tokens }: Sentence): number => tokens.filter(({ word }) => word === UNKNOWN).length;
  return sentences.sort((a, b) => unknown(a) - unknown(b));
}

/** The one order that a text gives. It is certain if it stands as whole sentences, and the others are story. */
export function read(text: string, setting: Setting): Reading {
  for (const table of [orders, looseOrders])
    for (const sentence of sentencesOf(text, setting)) {
      const reading = readIn(sentence, table, setting);
      if (reading.effect ?? reading.fault) return reading;
    }
  const isStory = ({ line }: Sentence): boolean => !notStory.some((sign) => sign.test(line));
  return sentencesOf(text, setting).every(isStory) ? {} : { fault: NO_ORDER() };
}

export const certain = ({ effect, fault }: Reading): CardEffect | undefined => (fault ? undefined : effect);

/** Whether a player who read the text would be surprised. Texts seldom say who is paid. */
export function differs(effect: CardEffect, told: CardEffect): boolean {
  const [one, other] = [effect, told].map((it) => (it.kind === 'fine' ? { ...it, kind: 'pay' } : it));
  return Object.entries(one).sort().join() !== Object.entries(other).sort().join();
}
