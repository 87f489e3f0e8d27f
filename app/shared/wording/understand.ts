// A card's title, text, action and other columns, weighed against each other.

import type { CardEffect } from '@property-tycoon/engine';
import { effectValue, MAX_MONEY } from '@property-tycoon/engine/rules';
import { keyOf, quoted, unCamelled } from '../boards/names';
import { t } from '../language';
import { describeEffect } from '../words/phrases';
import { numberIn } from './amounts';
import { means } from './gloss';
import { compiled } from './patterns';
import type { Setting } from './places';
import { certain, differs, read, sentencesOf, type Reading } from './reading';
import { Sentence } from './sentence';
import { POINTERS } from './wordings';

/** A card as a sheet gives it. A `code` is an order that is made up from other columns. */
export interface WrittenCard {
  title?: string;
  text: string;
  action: string;
  code?: string;
  amount?: number;
}

/** A smaller figure, with no currency, is as likely a count of squares or a code. */
const MIN_BARE_SUM = 10;
/** What the text may make of an action that does not say to whom, or which way. */
const NARROWER: Record<string, [isOpen: RegExp, ...kinds: string[]] | undefined> = {
  pay: [/^(?!.*ban[ckq])/i, 'fine', 'payEach', 'fineOrDraw'],
  fine: [/^(?!.*no choice).*(?:\bif |parking)/i, 'fineOrDraw'],
  receive: [/^(?!.*ban[ckq])/i, 'collectFromEach'],
  advance: [/^(?!.*(?:forward|advance|avan|\bvor))/i, 'backTo'],
};
const pointers = compiled(POINTERS, '{^}', '[.]{$}');

const isFigure = (action: string): boolean => numberIn(action) !== undefined;
const isCode = (action: string): boolean => isFigure(action) || /^\S*(?: -?\d+)*$/.test(action);

/** The sums that a text names, or failing any with a currency, its other figures. */
function sumsIn(text: string, setting: Setting): number[] {
  const { line } = sentencesOf(text, setting)[0];
  return (line.match(/(?<=£)\d+(?= )/g) ?? line.match(/(?<![\d.])\d\d+(?= )/g) ?? []).map(Number);
}

/** An action may lack its sum, as "Bank pays player" does, or be a code such as "AddToFreeParking". */
function readAction(action: string, sum: unknown, setting: Setting): Reading {
  if (isFigure(action)) return {};
  // A deck's name may read as anything.
  for (const [deck, name] of Object.entries(setting.deckNames)) {
    const [head, tail] = [action.slice(0, action.lastIndexOf(name)), action.split(name).at(-1) ?? ''];
    if (!action.includes(name) || !/^[\u2069“]*$/.test(tail)) continue;
    const effect = certain(read(`${head}Q`, { ...setting, deckNames: { [deck]: 'Q' } }));
    if (effect?.kind === 'fineOrDraw') return { effect };
  }
  const words = isCode(action) ? unCamelled(action).replace(/\bmoney (?=(?:from|to) bank \S)/i, '') : action;
  const whole = read(words, setting);
  if (whole.effect || typeof sum !== 'number' || !words) return whole;
  const filled = read(words.replace(/\bmoney\b|\.?$/i, ` £${sum} `), setting);
  return certain(filled) ? filled : whole;
}

/** The action's effect, with the other party or the direction from the text if the action leaves it open. */
function refined(effect: CardEffect, action: string, told: CardEffect | undefined): CardEffect {
  const open = NARROWER[effect.kind];
  const narrows = told && open?.[0].test(action) && open.includes(told.kind);
  return narrows ? ({ ...told, ...effect, kind: told.kind } as CardEffect) : effect;
}

/** A plain action decides, with a remark if the text would lead a player to expect something else. */
function byAction(card: WrittenCard, acted: CardEffect, told: Reading, setting: Setting): Reading {
  const effect = refined(acted, card.action, told.effect);
  if (told.fault && (effect !== acted || (isCode(card.action) && !told.effect)))
    return { effect, fault: told.fault };
  const other = [told.effect, told.second].find(
    (one) => one && differs(effect, refined(one, card.text, effect)),
  );
  if (!other) return { effect };
  const [reads, action] = [other, effect].map((one) => quoted(describeEffect(one, setting)));
  return { effect, remark: t('its text reads as {reads}, but its action wins: {action}', { reads, action }) };
}

/** The text gives the order. An action in words must fit it, and a code or a figure that does not is remarked on. */
function byText({ action, code, amount }: WrittenCard, effect: CardEffect, setting: Setting): Reading {
  const words = (isCode(action) && code) || action;
  const sum = effectValue(effect, 'amount');
  const acted = readAction(words, sum, setting);
  const coded = certain(acted);
  const agreed = coded && refined(coded, words, effect);
  const { line } = new Sentence(action);
  const pointed = pointers.map(([apply, regex]) => regex.test(line) && apply(effect)).find(Boolean);
  const fitted = pointed || (agreed && !differs(agreed, effect) && agreed);
  if (!fitted && (coded ?? !isCode(action)))
    return {
      effect,
      fault:
        (!coded && acted.fault) ||
        t('its action, {action}, does not fit its text', { action: quoted(words) }),
    };
  const figure = Math.abs(numberIn(action) || (amount ?? 0));
  const strayFigure = figure >= MIN_BARE_SUM && figure !== (sum ?? figure) && String(figure);
  const stray = strayFigure || (!fitted && !isFigure(action) && action);
  const remark = stray ? t('its text is followed, and not {code}', { code: quoted(stray) }) : undefined;
  return { effect: fitted || effect, remark };
}

/** What the author may have meant, from a figure's sign or a square's name. */
function likelyEffect(
  { text, action, amount }: WrittenCard,
  sum: number | undefined,
  setting: Setting,
): CardEffect | undefined {
  const signed = numberIn(action) ?? amount;
  if (signed && sum) return { kind: signed < 0 ? 'pay' : 'receive', amount: sum };
  const to =
    setting.squares.findIndex(
      ({ name }, at) => at > 0 && name.length > 2 && keyOf(text).includes(keyOf(name)),
    ) + 1;
  return to > 0 ? { kind: 'advance', to } : undefined;
}

/** A card's text, after its title if that changes what it orders. A title such as "card_12" is only a label. */
export function wordsOn({ title = '', text }: WrittenCard, setting: Setting): string {
  const isLabel = /^$|^\S*(?:_|[a-z][A-Z])\S*$/.test(title) || keyOf(text).includes(keyOf(title));
  if (!text || isLabel) return text || title;
  const whole = `${title}${/[.!?:]$/.test(title) ? '' : '.'} ${text}`;
  const [titled, plain] = [whole, text].map((words) => JSON.stringify(certain(read(words, setting))));
  return titled === plain ? text : whole;
}

/** What a card does: certainly, or with a `fault` and perhaps a proposal. `sum` is the likeliest in it. */
export function understand(written: WrittenCard, setting: Setting): Reading & { sum?: number } {
  const card = { ...written, text: wordsOn(written, setting) };
  const { text, action, code = '' } = card;
  const figure = Math.abs(numberIn(action) ?? card.amount ?? 0) || undefined;
  const sums = sumsIn(text, setting);
  const sum = [sums[0], figure, ...sumsIn(action, setting)].find(
    (one) => Number.isInteger(one) && Number(one) <= MAX_MONEY,
  );
  const [told, acted] = [read(text || action, setting), readAction(action, undefined, setting)];
  const [byWords, plain] = [certain(told), certain(acted)];
  if (plain) return { sum, remark: acted.remark, ...byAction(card, plain, told, setting) };
  if (byWords) {
    const reading = byText(text ? card : { ...card, action: '' }, byWords, setting);
    return { sum, ...reading, remark: told.remark ?? reading.remark };
  }
  // An action may be spread over columns, as "Collect" and 70 are. It is plain only beside a mere story.
  const spread = readAction(code || action, sum, setting);
  const isStory = !told.effect && !told.fault && sums.length === 0 && !soundsLikeACard(text);
  const isAgainstSign = (card.amount ?? 0) < 0 && spread.effect?.kind === 'receive';
  if (certain(spread) && isStory && !isAgainstSign) return { sum, ...spread };
  return {
    sum,
    effect: told.effect ?? spread.effect ?? likelyEffect(card, sum, setting),
    fault: told.fault ?? acted.fault ?? t('it gives no order that the game knows'),
  };
}

/** Whether a line that stands alone gives an order, as a card does and a title or a note seldom does. */
export const soundsLikeACard = (text: string): boolean =>
  /\p{Sc} ?\d|\d ?\p{Sc}/u.test(text) ||
  means(
    text,
    /\b(?:out of jail free|(?:advance|go|move|proceed)(?: \w+)? (?:to \w|back|(?:of )?\d)|(?:miss|lose) \w+ turn)/,
  );
