// A card's title, text, action and other columns, weighed against each other.

import type { CardEffect } from '@property-tycoon/engine';
import { effectValue } from '@property-tycoon/engine/rules';
import { keyOf, quoted, unCamelled } from '../boards/names';
import { t } from '../language';
import { describeEffect, money } from '../words/phrases';
import { numberIn, numbersIn } from './amounts';
import { compiled } from './patterns';
import type { Setting } from './places';
import { differs, read, type Reading } from './reading';
import { Sentence } from './sentence';
import { POINTERS } from './wordings';

/** A card as a sheet gives it. A `code` or an `amount` counts only where the words give no order. */
export interface WrittenCard {
  title?: string;
  text: string;
  action: string;
  code?: string;
  amount?: number;
}

export type Understanding = Omit<Reading, 'remark'> & { remarks: string[] };

/** A smaller figure, with no currency, is as likely a count of squares or a code. */
const MIN_BARE_SUM = 10;
const NARROWER: Record<string, string[] | undefined> = {
  pay: ['fine', 'payEach', 'fineOrDraw'],
  fine: ['fineOrDraw'],
  receive: ['collectFromEach'],
  advance: ['backTo'],
};
const pointers = compiled(POINTERS, '{^}', '[.]{$}');

const pointersIn = (action: string): typeof pointers =>
  pointers.filter(([, regex]) => regex.test(new Sentence(action).line));
const isCode = (action: string): boolean => numberIn(action) !== undefined || /^\S*(?: -?\d+)*$/.test(action);

function withRemarks({ effect, fault, remark }: Reading, ...others: unknown[]): Understanding {
  if (!effect) return { fault: fault ?? t('its wording is not understood'), remarks: [] };
  return { effect, remarks: [remark, ...others].filter((one) => typeof one === 'string') };
}

/** In the game's own wording of a choice, all that follows is a deck's name, whatever that may read as. */
function readAction(action: string, setting: Setting): Reading {
  const [, fine = '', name] = /^Pay a (.+?) fine, or draw from (.+)$/.exec(action) ?? [];
  const deck = Object.keys(setting.deckNames).find((id) => setting.deckNames[id] === name);
  const [amount] = numbersIn(fine);
  if (deck && amount >= 0) return { effect: { kind: 'fineOrDraw', amount, deck } };
  return numberIn(action) === undefined ? read(action, setting) : {};
}

/** The action's effect, with the other party or the direction from the text if the action leaves it open. */
function refined(effect: CardEffect, action: string, told: CardEffect | undefined): CardEffect {
  const open = !/\b(?:bank|forwards?|advances?|no choice)\b/i.test(action);
  const narrows = open && told && NARROWER[effect.kind]?.includes(told.kind);
  return narrows ? ({ ...told, ...effect, kind: told.kind } as CardEffect) : effect;
}

/** Reads an action or a code that may lack its sum, such as "Bank pays player" or "AddToFreeParking". */
function withSum(code: string, sums: unknown[], setting: Setting): Reading {
  const words = unCamelled(code).replace(/\bmoney (?=(?:from|to) bank \S)/i, '');
  const whole = read(words, setting);
  if (whole.effect || sums.length !== 1) return whole;
  return read(words.replace(/\bmoney\b|\.?$/i, ` £${Number(sums[0])} `), setting);
}

/** An action in words decides, with a warning if the text would lead a player to expect something else. */
function surprise(text: string, told: Reading, effect: CardEffect, setting: Setting): string | undefined {
  const action = quoted(describeEffect(effect, setting));
  if (told.fault)
    return t('its text is unclear ({fault}), and the action wins: {action}', { fault: told.fault, action });
  if (!told.effect || !differs(effect, refined(told.effect, text, effect))) return undefined;
  const [said, done] = [told.effect, effect].map((one) => 'amount' in one && money(setting, one.amount));
  if (said && done && said !== done)
    return t('its text says {said} but its action says {done}, and the action wins: {action}', {
      said,
      done,
      action,
    });
  const reads = quoted(describeEffect(told.effect, setting));
  return t('its text reads as {reads} but its action does not, and the action wins: {action}', {
    reads,
    action,
  });
}

/** The text gives the order. An action in words must fit it, and a code or a figure that does not is passed over. */
function byText(card: WrittenCard, effect: CardEffect, setting: Setting, remark?: string): Understanding {
  const { text, action } = card;
  const words = (isCode(action) && card.code) || action;
  const amount = effectValue(effect, 'amount');
  const coded = numberIn(words) === undefined ? withSum(words, [amount], setting).effect : undefined;
  const agreed = coded && refined(coded, words, effect);
  const pointed = pointersIn(action).map(([apply]) => apply(effect));
  const fitted = pointed.find(Boolean) || (agreed && !differs(agreed, effect) && agreed);
  if (!fitted && !isCode(action)) {
    const both = coded || pointed.length > 0 ? {} : read(`${text}. ${action}`, setting);
    const fault = t('its action, {action}, does not fit its text', { action: quoted(action) });
    return withRemarks({ fault, ...both });
  }
  const figure = Math.abs(numberIn(action) || (card.amount ?? 0));
  return withRemarks(
    { effect: fitted || effect, remark },
    !fitted &&
      (!!coded || /\p{L}/u.test(action)) &&
      t('its text is followed, not the code {code}', { code: quoted(words) }),
    figure >= MIN_BARE_SUM &&
      figure !== (amount ?? figure) &&
      t('its text is followed, not the figure {figure} beside it', { figure }),
  );
}

/** The words give no whole order: "Pay the vet" may have its sum in another column, and "MoveTo" its square in the text. */
function byColumns({ text, action, code, amount }: WrittenCard, setting: Setting): Reading {
  const sum = numberIn(action) ?? amount ?? 0;
  const isSum = Math.abs(sum) >= MIN_BARE_SUM || /\p{Sc}/u.test(action);
  const named = setting.squares.filter(({ name }, at) => at > 0 && keyOf(text).includes(keyOf(name)));
  const completed = (words: string): Reading[] => {
    if (numberIn(words) !== undefined) return isSum ? [read(words, setting)] : [];
    const sums = amount ? [Math.abs(amount)] : numbersIn(text);
    const paid = withSum(words.replace(/^jail$/i, 'GoToJail'), sums, setting);
    if (named.length !== 1) return [paid];
    const { effect } = read(`${unCamelled(words).replace(/(?: to)?\.?$/i, '')} to ${named[0].name}`, setting);
    return [paid, { effect, remark: t('it is taken to lead to {square}', { square: named[0].name }) }];
  };
  const isPointer = pointersIn(action).length > 0;
  const readings = isCode(action)
    ? [isSum ? read(text.replace(/[.!]?$/, ` £${Math.abs(sum)}`), setting) : {}, ...completed(code || action)]
    : [...completed(action), ...(isPointer && code ? completed(code) : [])];
  const found = readings.find(({ effect }) => effect && (sum >= 0 || !/receive|collect/.test(effect.kind)));
  return found ?? (isPointer || isCode(action) ? {} : read(action, setting));
}

/** A card's text, after its title if that changes what it orders. A title such as "card_12" is only a label. */
export function wordsOn({ title = '', text }: WrittenCard, setting: Setting): string {
  const isLabel = /^$|^\S*(?:_|[a-z][A-Z])\S*$/.test(title) || keyOf(text).includes(keyOf(title));
  if (!text || isLabel) return text || title;
  const whole = `${title}${/[.!?:]$/.test(title) ? '' : '.'} ${text}`;
  const [titled, plain] = [whole, text].map((words) => read(words, setting));
  const alike =
    JSON.stringify(titled.effect) === JSON.stringify(plain.effect) && !titled.fault === !plain.fault;
  return alike ? text : whole;
}

/** What a card does. An action in words comes first, then its text, and only then a code or a figure. */
export function understand(written: WrittenCard, setting: Setting): Understanding {
  const card = { ...written, text: wordsOn(written, setting) };
  const [told, acted] = [read(card.text, setting), readAction(card.action, setting)];
  if (told.effect && !acted.effect) return byText(card, told.effect, setting, told.remark);
  if (!acted.effect) return withRemarks(told.fault ? told : byColumns(card, setting));
  const effect = refined(acted.effect, card.action, told.effect);
  return withRemarks({ ...acted, effect }, surprise(card.text, told, effect, setting));
}

/** Whether a line that stands alone gives an order, as a card does and a title or a note seldom does. */
export const soundsLikeACard = (text: string): boolean =>
  /\p{Sc} ?\d|\b(?:out of jail free|(?:advance|go|move|proceed)(?: \w+)? (?:to \w|back|\d)|miss (?:a|\w+) turn)/iu.test(
    text,
  );
