import type { CardEffect } from '@property-tycoon/engine';
import { money } from '@property-tycoon/engine/internal';
import { isBlank, keyOf, quoted } from '../boards/names';
import { inCurrency } from '../boards/terms';
import { numberIn, numbersIn } from './amounts';
import { describeEffect } from './describe';
import { sourceOf } from './patterns';
import type { Setting } from './places';
import { differs, read, type Reading } from './reading';
import { Sentence } from './sentence';
import { POINTERS } from './wordings';

/** A card as a sheet gives it. */
export interface WrittenCard {
  title?: string;
  text: string;
  action: string;
  /** What other columns say, which counts only where the words give no order. */
  code?: string;
  amount?: number;
}

export interface Understanding {
  effect?: CardEffect;
  fault?: string;
  remarks: string[];
}

/** A smaller figure, with no currency, is as likely a count of squares or a code. */
const MIN_BARE_SUM = 10;
const pointers = POINTERS.flatMap(([rider, ...wordings]) =>
  wordings.map((wording) => ({ rider, regex: new RegExp(`^${sourceOf(`${wording} [.]`)}$`) })),
);

/** The game's own wording of a choice, where all that follows is a deck's name, whatever that may read as. */
function readAction(action: string, setting: Setting): Reading {
  const [, fine, name] = /^Pay a (\S+(?:\s\S+)??) fine, or draw from (.+)$/.exec(action) ?? [];
  const deck = Object.keys(setting.deckNames).find((id) => setting.deckNames[id] === name);
  const amount = numberIn(inCurrency(fine ?? '', setting, {}));
  return deck && amount !== undefined
    ? { effect: { kind: 'fineOrDraw', amount, deck } }
    : read(action, setting);
}

/** The action's effect, with the other party or the direction from the text if the action leaves it open. */
function refined(effect: CardEffect, action: string, told: CardEffect | undefined): CardEffect {
  const open = !/\b(?:bank|forwards?|advances?|no choice)\b/i.test(action);
  const narrower = {
    pay: ['fine', 'payEach', 'fineOrDraw'],
    fine: ['fineOrDraw'],
    receive: ['collectFromEach'],
    advance: ['backTo'],
  };
  const kinds = (narrower as Record<string, string[] | undefined>)[effect.kind];
  return open && told && kinds?.includes(told.kind)
    ? ({ ...told, ...effect, kind: told.kind } as CardEffect)
    : effect;
}

/** Reads an action or a code that lacks its sum or its square, such as "Bank pays player" or "MoveTo". */
function completed(words: string, card: WrittenCard, told: Reading, setting: Setting): Reading {
  const spaced = words
    .replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ')
    .replace(/\bmoney (?=(?:from|to) bank \S)/i, '')
    .trim();
  const figure = numberIn(spaced);
  if (figure !== undefined)
    return told.effect || (Math.abs(figure) < MIN_BARE_SUM && !/\p{Sc}/u.test(spaced))
      ? {}
      : read(spaced, setting);
  const whole = read(/^jail$/i.test(spaced) && !told.effect ? 'Go to jail' : spaced, setting);
  if (whole.effect) return whole;
  const sums =
    told.effect && 'amount' in told.effect
      ? [told.effect.amount]
      : card.amount
        ? [Math.abs(card.amount)]
        : numbersIn(card.text);
  const paid = sums.length === 1 ? read(spaced.replace(/\bmoney\b|\.?$/i, ` £${sums[0]} `), setting) : {};
  if (paid.effect || told.effect) return paid;
  // The text may be in any language, so long as it names one square.
  const named = setting.squares.flatMap(({ name }, at) =>
    at > 0 && keyOf(card.text).includes(keyOf(name)) ? [at] : [],
  );
  const move =
    named.length === 1
      ? read(`${spaced.replace(/(?: to)?\.?$/i, '')} to square ${named[0] + setting.firstPosition}`, setting)
      : {};
  return move.effect ? { ...move, remark: `it is taken to lead to ${setting.squares[named[0]].name}` } : {};
}

function withRemarks(
  { effect, fault, remark }: Reading,
  ...others: (string | false | undefined)[]
): Understanding {
  if (!effect) return { fault: fault ?? 'its wording is not understood', remarks: [] };
  return { effect, remarks: [remark, ...others].filter((one) => typeof one === 'string') };
}

/** An action in words decides, with a warning if the text would lead a player to expect something else. */
function byAction(
  card: WrittenCard,
  acted: CardEffect,
  told: Reading,
  setting: Setting,
): [CardEffect, string?] {
  const effect = refined(acted, card.action, told.effect);
  const wins = `the action wins: ${quoted(describeEffect(effect, setting))}`;
  if (told.fault) return [effect, `going by its text, ${told.fault}; ${wins}`];
  if (!told.effect || !differs(effect, refined(told.effect, card.text, effect))) return [effect];
  return 'amount' in told.effect && 'amount' in effect && told.effect.amount !== effect.amount
    ? [
        effect,
        `its text says ${money(setting, told.effect.amount)} but its action says ${money(setting, effect.amount)}, and ${wins}`,
      ]
    : [
        effect,
        `its text reads as ${quoted(describeEffect(told.effect, setting))} but its action does not, and ${wins}`,
      ];
}

/** A card's text, after its title if that changes what it orders. A title such as "card_12" is only a label. */
export function wordsOn({ title = '', text }: WrittenCard, setting: Setting): string {
  if (!text || /^$|^\S*(?:_|[a-z][A-Z])\S*$/.test(title) || keyOf(text).includes(keyOf(title)))
    return text || title;
  const whole = `${title}${/[.!?:]$/.test(title) ? '' : '.'} ${text}`;
  const [titled, plain] = [whole, text].map((words) => read(words, setting));
  return JSON.stringify([titled.effect, !titled.fault]) === JSON.stringify([plain.effect, !plain.fault])
    ? text
    : whole;
}

/** What a card does. An action in words comes first, then its text, and only then a code or a figure. */
export function understand(written: WrittenCard, setting: Setting): Understanding {
  const card = { ...written, text: wordsOn(written, setting) };
  const action = isBlank(card.action) ? '' : card.action;
  const told = read(card.text, setting);
  const acted = numberIn(action) === undefined ? readAction(action, setting) : {};
  if (acted.effect) {
    const [effect, warning] = byAction(card, acted.effect, told, setting);
    return withRemarks({ ...acted, effect }, warning);
  }
  const isCode = numberIn(action) !== undefined || /^\S*(?: -?\d+)*$/.test(action);
  const { line } = new Sentence(action);
  const pointing = pointers.filter(({ regex }) => regex.test(line));
  if (told.fault) return withRemarks(told);
  const words = isCode ? card.code || action : action;
  const other = completed(words, card, told, setting);
  if (!told.effect) {
    const sum = numberIn(action) ?? card.amount ?? 0;
    // "Pay the vet" may have its sum in another column.
    const summed =
      isCode && Math.abs(sum) >= MIN_BARE_SUM
        ? read(card.text.replace(/[.!]?$/, ` £${Math.abs(sum)}`), setting)
        : {};
    const found = [summed, other].find(
      ({ effect }) => effect && (sum >= 0 || !/receive|collect/.test(effect.kind)),
    );
    if (found) return withRemarks(found);
    const coded = card.code && pointing.length > 0 ? completed(card.code, card, told, setting) : {};
    return withRemarks(pointing.length > 0 || isCode ? { fault: other.fault, ...coded } : acted);
  }

  const { effect } = told;
  const pointed = pointing
    .map(({ rider }) => rider(effect, { numbers: [], place: 0, deck: '' }))
    .find(Boolean);
  const agreed = other.effect && refined(other.effect, words, effect);
  const fitted = pointed || (agreed && !differs(agreed, effect) && agreed);
  if (!fitted && !isCode) {
    const both = other.effect || pointing.length > 0 ? {} : read(`${card.text}. ${action}`, setting);
    return withRemarks({ fault: `its action, ${quoted(action)}, does not fit its text`, ...both });
  }
  const figure = [numberIn(action), card.amount]
    .map((sum) => Math.abs(sum ?? 0))
    .find((sum) => sum >= MIN_BARE_SUM);
  return withRemarks(
    { ...told, effect: fitted || effect },
    !fitted &&
      (other.effect !== undefined || /\p{L}/u.test(action)) &&
      `its text is followed, not the code ${quoted(words)}`,
    'amount' in effect &&
      !!figure &&
      figure !== effect.amount &&
      `its text is followed, not the figure ${figure} beside it`,
  );
}

/** Whether a line that stands alone gives an order, as a card does and a title or a note seldom does. */
export function soundsLikeACard(text: string): boolean {
  return /\p{Sc} ?\d|\b(?:out of jail free|(?:advance|go|move|proceed)(?: \w+)? (?:to \w|back|\d)|miss (?:a|\w+) turn)/iu.test(
    text,
  );
}
