// A card's title, text, action and other columns, weighed against each other.

import type { CardEffect } from '@property-tycoon/engine';
import { effectValue, MAX_MONEY } from '@property-tycoon/engine/rules';
import { keyOf, quoted, unCamelled } from '../boards/names';
import { t } from '../language';
import { describeEffect } from '../words/phrases';
import { numberIn } from './amounts';
import { means } from './gloss';
import type { Setting } from './places';
import { certain, differs, NO_ORDER, read, sentencesOf, type Reading } from './reading';
import { compiled, Sentence } from './sentence';
import { POINTERS } from './wordings';

/** A card as a sheet gives it. */
export type WrittenCard = { title?: string; text: string; action: string; amount?: number };

/** What a card does: certainly, or with a `fault` and perhaps a proposal. `sum` is the likeliest in it. */
export type Understood = Reading & { text: string; sum?: number };

/** A smaller figure, with no currency, is as likely a count of squares or a code. */
const MIN_BARE_SUM = 10;
/** What the text may make of an action that does not say to whom, or which way. */
const NARROWER: Record<string, [isOpen: RegExp, ...kinds: string[]] | undefined> = {
  pay: [/^(?!.*ban[ckq])/i, 'fine', 'payEach', 'fineOrDraw'],
  fine: [/^(?!.*no choice).*(?:\bif |parking)/i, 'fineOrDraw'],
  receive: [/^(?!.*ban[ckq])/i, 'collectFromEach'],
  advance: [/^(?!.*(?:forward|advance|avan|\bvor))/i, 'backTo'],
};
const MOVES =
  /out of jail free|\b(?:advance|go|move)(?: \w+)? (?:to \w|back|(?:of )?\d)|(?:miss|lose) \w+ turn/;
const pointers = compiled(POINTERS, '{^}', '[.]{$}');

const isCode = (action: string): boolean => numberIn(action) !== undefined || /^\S*(?: -?\d+)*$/.test(action);

/** Whether a line that stands alone gives an order, as a card does and a title or a note seldom does. */
export const soundsLikeACard = (text: string): boolean =>
  /\p{Sc} ?\d|\d ?\p{Sc}/u.test(text) || means(text, MOVES);

/** The first sum that a text names, or failing any with a currency, another figure. */
function sumIn(text: string, setting: Setting): number {
  const { line } = sentencesOf(text, setting)[0];
  return Number(/(?<=£)\d+(?= )/.exec(line) ?? /(?<![\d.])\d\d+(?= )/.exec(line));
}

/** An action may lack its sum, as "Bank pays player" does, or be a code such as "AddToFreeParking". */
function readAction(action: string, setting: Setting, sum?: unknown): Reading {
  if (numberIn(action) !== undefined) return {};
  // A deck's name may read as anything.
  for (const [deck, name] of Object.entries(setting.deckNames)) {
    const at = action.lastIndexOf(name);
    if (at < 0 || /[^\u2069“]/.test(action.slice(at + name.length))) continue;
    const effect = certain(read(`${action.slice(0, at)}Q`, { ...setting, deckNames: { [deck]: 'Q' } }));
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
  const said = [told.effect, told.second];
  const other = said.find((one) => one && differs(effect, refined(one, card.text, effect)));
  if (!other) return { effect };
  const [reads, action] = [other, effect].map((one) => quoted(describeEffect(one, setting)));
  return { effect, remark: t('its text reads as {reads}, but its action wins: {action}', { reads, action }) };
}

/** The text gives the order. An action in words must fit it, and a code or a figure that does not is remarked on. */
function byText({ action, amount }: WrittenCard, effect: CardEffect, setting: Setting): Reading {
  const [sum, { line }] = [effectValue(effect, 'amount'), new Sentence(action)];
  const acted = readAction(action, setting, sum);
  const coded = certain(acted);
  const agreed = coded && refined(coded, action, effect);
  const kinds = pointers.flatMap(([meaning, regex]) => (regex.test(line) ? meaning.split(' ') : []));
  const points = kinds.includes(effect.kind) || kinds.includes('any');
  const fitted = points ? effect : agreed && !differs(agreed, effect) && agreed;
  const misfit = t('its action, {action}, does not fit its text', { action: quoted(action) });
  const fault = acted.fault && acted.fault !== NO_ORDER() ? acted.fault : misfit;
  if (!fitted && (coded ?? !isCode(action))) return { effect, fault };
  const figure = Math.abs(numberIn(action) || (amount ?? 0));
  const isStray = figure >= MIN_BARE_SUM && figure !== (sum ?? figure);
  const code = isStray ? String(figure) : !fitted && numberIn(action) === undefined && action;
  const remark = code ? t('its text is followed, and not {code}', { code: quoted(code) }) : undefined;
  return { effect: fitted || effect, remark };
}

/** A card's text, after its title if that changes what it orders. A title such as "card_12" is only a label. */
function wordsOn({ title = '', text }: WrittenCard, setting: Setting): string {
  const isLabel = /^$|^\S*(?:_|[a-z][A-Z])\S*$/.test(title) || keyOf(text).includes(keyOf(title));
  if (!text || isLabel) return text || title;
  const whole = `${title}${/[.!?:]$/.test(title) ? '' : '.'} ${text}`;
  const [titled, plain] = [whole, text].map((words) => JSON.stringify(certain(read(words, setting))));
  return titled === plain ? text : whole;
}

export function understand(written: WrittenCard, setting: Setting): Understood {
  const card = { ...written, text: wordsOn(written, setting) };
  const { text, action } = card;
  const figure = numberIn(action) ?? card.amount ?? 0;
  const bare = Math.abs(figure) >= MIN_BARE_SUM ? Math.abs(figure) : 0;
  const sums = [sumIn(text, setting), bare, sumIn(action, setting)];
  const sum = sums.find((one) => one > 0 && one <= MAX_MONEY && Number.isInteger(one));
  const [told, acted] = [read(text || action, setting), readAction(action, setting)];
  const [byWords, plain] = [certain(told), certain(acted)];
  if (plain) return { text, sum, remark: acted.remark, ...byAction(card, plain, told, setting) };
  const reading = byWords && byText(text ? card : { ...card, action: '' }, byWords, setting);
  if (reading) return { text, sum, ...reading, remark: told.remark ?? reading.remark };
  // What other columns say, or a square's name, is no more than a proposal. A figure with no sign may go either way.
  const to = setting.squares.findLastIndex(({ name }) => name[2] && keyOf(text).includes(keyOf(name))) + 1;
  const proposals = [told, readAction(action, setting, sum), figure ? readAction(text, setting, sum) : {}];
  if (figure < 0 && sum) proposals.push({ effect: { kind: 'pay', amount: sum } });
  if (to > 1) proposals.push({ effect: { kind: 'advance', to } });
  const effect = proposals.find((one) => one.effect)?.effect;
  return { text, sum, effect, fault: told.fault ?? acted.fault ?? NO_ORDER() };
}
