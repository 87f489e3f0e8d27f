import { BOARD_RANGES, effectEntry, effectValue, salaryOf, t } from '@property-tycoon/engine/internal';
import type { CardEffect } from '@property-tycoon/engine';
import { quoted } from '../boards/names';
import { inCurrency } from '../boards/terms';
import { compiled, sourceOf, type Pattern } from './patterns';
import { deckToDraw, markNames, placeNamed, type Lookup, type Setting } from './places';
import { Sentence, type Token } from './sentence';
import { AFTER_ORDER, AFTER_RIDER, BEFORE_ORDER, NOT_STORY, ORDERS, RIDERS, type Blanks } from './wordings';

/** What some words say of a card. With neither an effect nor a fault, they are only a story. */
export type Reading = Omit<Lookup<never>, 'found'> & { effect?: CardEffect };

/** "Go to the dentist" is a story, and "Go to Mayfair" is an order. */
const ERRAND =
  /^(?!.*(?:dvance|ove|nearest|next|square|space|station|utility|property|street|choice|other)).* (?:the|an?|your) \P{Lu}*$/u;
/** "Get out of Azkaban free" names a jail, and "Get out of homework free" does not. */
const EXCUSE = /out of (?!jail|gaol|prison)\p{Ll}/u;
const FINED = /\b(?:fined|penalty|fines?(?=\W*$|[.,:!]| for| [-–—]))/i;
const JOINED_ORDERS = /_ (?:, )?(?:and |then )+[_~]* ?_/;

const orders = compiled(ORDERS, BEFORE_ORDER, AFTER_ORDER);
const riders = compiled(RIDERS, '{(?<=^| )}', AFTER_RIDER);
const notStory = NOT_STORY.map((wording) => new RegExp(`(?<=^| )${sourceOf(wording)}`));

type Found<Reader> = Lookup<Blanks> & Pattern<Reader> & { words: string };

function blanksOf(
  match: RegExpExecArray,
  wording: string,
  sentence: Sentence,
  setting: Setting,
): Lookup<Blanks> {
  const numbers = match.slice(1).flatMap((group = '') => (/^[\d.]+$/.test(group) ? Number(group) : []));
  const blanks = { numbers, place: 0, deck: '' };
  const named = match.indices?.slice(1).find((span) => span && match.input[span[1] - 1] === ' ');
  if (!named) return { found: blanks };
  const isDeck = wording.includes('DECK');
  const name = (isDeck ? deckToDraw : placeNamed)(sentence.written(sentence.between(...named)), setting);
  return { ...name, found: name.fault ? undefined : { ...blanks, [isDeck ? 'deck' : 'place']: name.found } };
}

/** Finds each match of a table's wordings, and strikes its words out with `mark`. */
function strike<Reader>(
  sentence: Sentence,
  table: Pattern<Reader>[],
  mark: string,
  setting: Setting,
): Found<Reader>[] {
  const found: Found<Reader>[] = [];
  for (const pattern of table) {
    for (let match; (match = pattern.regex.exec(sentence.line));) {
      const tokens = sentence.between(match.index, match.index + match[0].length);
      const words = sentence.written(tokens);
      const blanks = blanksOf(match, pattern.wording, sentence, setting);
      if (blanks.fault && pattern.wording.includes('PLACE') && ERRAND.test(words)) break;
      if (EXCUSE.test(words) && !match[0].includes('jail')) break;
      found.push({ ...pattern, ...blanks, words });
      for (const token of tokens) token.word = token.word.startsWith('you') ? '~' : mark;
    }
  }
  return found;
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

function flawOf(effect: CardEffect, { squares }: Setting): string | undefined {
  for (const [name, { holds }] of Object.entries(effectEntry(effect).fields)) {
    const value = effectValue(effect, name);
    if (typeof value !== 'number' || holds === 'deck' || holds === 'choice') continue;
    const { least, most } = holds === 'steps' ? { least: 1, most: squares.length - 1 } : BOARD_RANGES[holds];
    if (!Number.isInteger(value) || value < least || value > most)
      return t('its figure must be a whole number from {least} to {most, number}, not {value, number}', {
        least,
        most,
        value,
      });
  }
  if (effect.kind !== 'nearest' || squares.some(({ kind }) => kind === effect.to)) return undefined;
  return effect.to === 'station' ? t('the board has no station') : t('the board has no utility');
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
  const all = given.flatMap(({ reader, found }) => (found ? reader(found) : []));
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
  for (const { reader, found, wording, words } of added) {
    const usual = !wording.includes('SALARY') || found?.numbers.every((sum) => sum === salary);
    effect = (effect && found && usual && reader(effect, found)) || undefined;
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
