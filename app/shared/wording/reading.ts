import type { CardEffect } from '@property-tycoon/engine';
import { BOARD_RANGES, effectEntry, effectValue, salaryOf } from '@property-tycoon/engine/rules';
import { quoted } from '../boards/names';
import { inCurrency } from '../boards/terms';
import { mapValues } from '../collections';
import { spoken, t } from '../language';
import { compiled, sourceOf, type Patterns } from './patterns';
import { deckToDraw, markNames, placeNamed, type Lookup, type Setting } from './places';
import { Sentence, type Token } from './sentence';
import { AFTER_ORDER, AFTER_RIDER, BEFORE_ORDER, NOT_STORY, ORDERS, RIDERS } from './wordings';

/** What some words say of a card. With neither an effect nor a fault, they are only a story. */
export type Reading = Omit<Lookup<never>, 'found'> & { effect?: CardEffect };

/** "Go to the dentist" is a story, and "Go to Mayfair" is an order. */
const ERRAND =
  /^(?!.*(?:dvance|ove|nearest|next|square|space|station|utility|property|street|choice|other)).* (?:the|an?|your) \P{Lu}*$/u;
/** "Get out of Azkaban free" names a jail, and "Get out of homework free" does not. */
const EXCUSE = /out of (?!jail|gaol|prison)\p{Ll}/u;
const FINED = /\b(?:fined|penalty|fines?(?=\W*$|[.,:!]| for| [-–—]))/i;
const JOINED_ORDERS = /_ (?:, )?(?:and |then )+[_~]* ?_/;

const kinds = Object.keys(ORDERS) as CardEffect['kind'][];
const orders = kinds.flatMap((kind) => compiled([[kind, ...ORDERS[kind]]], BEFORE_ORDER, AFTER_ORDER));
const riders = compiled(RIDERS, '{(?<=^| )}', AFTER_RIDER);
const notStory = NOT_STORY.map((wording) => new RegExp(`(?<=^| )${sourceOf(wording)}`));

/** A wording in a text, with the figures in its blanks, and the square or the deck that it names. */
interface Match<Meaning> extends Lookup<number | string> {
  meaning: Meaning;
  words: string;
  figures: Partial<Record<string, number>>;
}

/** Finds each match of a table's wordings, and strikes its words out with `mark`. */
function strike<Meaning>(
  sentence: Sentence,
  table: Patterns<Meaning>,
  mark: string,
  setting: Setting,
): Match<Meaning>[] {
  const matches: Match<Meaning>[] = [];
  let { line } = sentence;
  for (const [meaning, regex] of table) {
    for (let match; (match = regex.exec(line)); line = sentence.line) {
      const tokens = sentence.between(match.index, match.index + match[0].length);
      const words = sentence.written(tokens);
      const { place, deck, ...spans } = blanksOf(match);
      const name = sentence.written(sentence.between(...(place ?? deck ?? [0, 0])));
      const named = place ? placeNamed(name, setting) : deck && deckToDraw(name, setting);
      if (place && named?.fault && ERRAND.test(words)) break;
      if (EXCUSE.test(words) && !match[0].includes('jail')) break;
      const figures = mapValues(spans, (span) => span && Number(sentence.line.slice(...span)));
      matches.push({ meaning, words, figures, ...named });
      for (const token of tokens) token.word = token.word.startsWith('you') ? '~' : mark;
    }
  }
  return matches;
}

/** Where each blank that was filled stands in the line. */
function blanksOf({ indices }: RegExpExecArray): Partial<Record<string, [number, number]>> {
  const filled = Object.entries(indices?.groups ?? {}).filter(([, span]) => span);
  return Object.fromEntries(filled.map(([group, span]) => [group.replace(/\d+/, ''), span]));
}

function effectOf({ meaning: kind, words, figures, found }: Match<CardEffect['kind']>): CardEffect {
  const { amount, house, hotel = house, count = 1 } = figures;
  const to = found ?? (/utility/i.test(words) ? 'utility' : 'station');
  const values = Object.entries({ amount, house, hotel, to, deck: found, steps: count, turns: count });
  const { fields } = effectEntry({ kind });
  return { kind, ...Object.fromEntries(values.filter(([field]) => field in fields)) } as CardEffect;
}

/** The clause that holds the first words which are neither order nor story. */
function unaccounted(sentence: Sentence, amount: unknown): Token[] | undefined {
  const { line } = sentence;
  // "Your £1,000 bond" only describes something, and "You find £20 in a coat" only repeats the order.
  const sum = new RegExp(`(?<!(?:^| )(?:your|an?|the|of) (?=\\S+ [a-z]))£(?!${Number(amount)} )\\S+ `);
  const signs = line.includes('_') ? [...notStory, sum] : notStory;
  const match = signs.map((regex) => regex.exec(line)).find(Boolean);
  if (!match) return undefined;
  const last = match.index + match[0].replace(/(?:[_~] )+$/, '').length - 1;
  const from = line.slice(0, last).search(/(?<=^| )[^.,?_~ ][^.,?_~]*$|$/);
  return sentence.between(from, last + 1 + line.slice(last + 1).search(/[.,?_~] |$/));
}

function flawOf(effect: CardEffect, setting: Setting): string | undefined {
  for (const [name, { holds }] of Object.entries(effectEntry(effect).fields)) {
    const value = effectValue(effect, name);
    if (typeof value !== 'number' || holds === 'deck' || holds === 'choice') continue;
    const { least, most } = BOARD_RANGES[holds];
    if (!Number.isInteger(value) || value < least || value > most)
      return t('its figure must be a whole number from {least} to {most, number}, not {value, number}', {
        least,
        most,
        value,
      });
  }
  return effectEntry(effect).flaw?.(effect, setting, spoken()) || undefined;
}

/** The one order that a text gives, if every word of the text is that order, a rider to it, or a story. */
export function read(text: string, setting: Setting): Reading {
  const sentence = new Sentence(inCurrency(text, setting, {}));
  markNames(sentence, setting);
  const added = strike(sentence, riders, '~', setting);
  const given = strike(sentence, orders, '_', setting);
  const lost = given.find(({ fault }) => fault);
  if (lost) return { fault: lost.fault };

  const strange = (words: string): Reading => ({
    fault: t('these words are not understood: {words}', { words: quoted(inCurrency(words, {}, setting)) }),
  });
  const salary = salaryOf(setting);
  const all = given.map(effectOf);
  const toGo = all.some((one) => one.kind === 'advance' && one.to === 1);
  const effects = all.filter((one) => !(toGo && one.kind === 'receive' && one.amount === salary));
  let effect = effects.find(({ kind }) => kind === 'fine') ?? effects.at(0);
  const left = unaccounted(sentence, effect && effectValue(effect, 'amount'));
  if (left) return strange(sentence.written(left));
  // An order may be said twice, but "Pay £50 and pay £50" is two.
  const twice =
    effects.length > 1 && JOINED_ORDERS.test(sentence.line) && effect?.kind !== 'goToJail' && !toGo;
  if (twice || effects.some((other) => differs(other, effects[0])))
    return { fault: t('it gives two orders, and a card does one thing') };
  for (const { meaning: apply, figures, words } of added) {
    effect = (effect && (figures.wage ?? salary) === salary && apply(effect, figures.count)) || undefined;
    if (!effect) return strange(words);
  }
  if (effect?.kind === 'pay' && FINED.test(text) && !/\bbank\b/i.test(text))
    effect = { ...effect, kind: 'fine' };
  const fault = effect && flawOf(effect, setting);
  return fault ? { fault } : { effect, remark: given.find(({ remark }) => remark)?.remark };
}

/** Whether a player who read the text would be surprised. Texts seldom say who is paid. */
export function differs(effect: CardEffect, told: CardEffect): boolean {
  const [one, other] = [effect, told].map((it) => (it.kind === 'fine' ? { ...it, kind: 'pay' } : it));
  return Object.entries(one).sort().join() !== Object.entries(other).sort().join();
}
