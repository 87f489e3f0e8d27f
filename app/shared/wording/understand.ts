import type { CardEffect } from '@property-tycoon/engine';
import { pounds } from '@property-tycoon/engine/internal';
import { BOARD_LIMITS } from '../board-limits';
import { isBlank, quoted } from '../boards/names';
import { numberIn, numbersIn } from './amounts';
import { describeEffect } from './describe';
import { readMoney } from './money';
import { hintOfMovement, onlySquareNamed, readMovement } from './movement';
import type { Reading, Setting } from './reading';
import { Sentence } from './sentence';

const PASSING = '(?:pass|passes|passing|passed)';
const SALARY =
  '(?:collect|collects|collecting|receives?|receiving|get|take) (?:your |the |a )?(?:£?\\d+|salary|money)(?: salary)?';
const IF_PASSING = `(?:if|when|as|should|on|for) (?:you |they |player |the player |it |token )?${PASSING} (?:by |over |through )?[^ .,]+`;
/** What the rules see to anyway. */
const ASIDES = [
  `(?:do not|dont|does not|doesnt|without|not|never) (?:${PASSING} [^ .,]+(?: (?:or|and) ${SALARY})?|${SALARY}|collect|collecting)`,
  `${IF_PASSING} (?:, )?(?:then |you |they |player )?${SALARY}|${SALARY} (?:, )?${IF_PASSING}|${IF_PASSING}`,
];
const JAIL_CARD =
  '(?:get|gets|getting) out(?: of)?(?: [^ .,]+){1,4} free|out of jail|jail (?:free|card)|(?:leave|escape|(?:released?|freed?) from) jail|' +
  '(?:retained|retains?|keeps?|kept|holds?|held)(?: [^ .]+){0,6} (?:needed|required|used|later)|(?:keeps?|retains?) (?:this |the )?card';
const JAILED = 'jailed|imprisoned|(?:in|to|into) jail|(?<=^ )jail(?= $)';
const UNPLAYABLE =
  '(?:miss|misses|skip|skips|lose|loses) (?:a|\\d+|your|their|next|the)(?: next)? (?:turns?|go)|(?:roll|rolls|throw) again|' +
  '(?:another|extra) (?:turn|go|roll)|%|percent|per cent|(?:half|all)(?: of)? (?:your|their) (?:money|cash)|swaps? (?:places|positions?)|times (?:the |your )?(?:dice|roll)';
const SEE_TEXT =
  /\b(?:as|see|per|follow)\b.*\b(?:card|description|text|says|said|stated|written|described|above|instructions?)\b|^same$/i;

/** The game's own wording of a choice, where all that follows is a deck's name, whatever that may read as. */
function readChoice(text: string, { deckNames }: Setting): CardEffect | undefined {
  const [, fine, name] = /^Pay a (£[\d,]+) fine, or draw from (.+)$/.exec(text) ?? [];
  const deck = Object.keys(deckNames).find((id) => deckNames[id] === name);
  return deck ? { kind: 'fineOrDraw', amount: numbersIn(fine)[0], deck } : undefined;
}

function read(text: string, setting: Setting): Reading {
  const choice = readChoice(text, setting);
  if (choice) return { effect: choice };
  const sentence = new Sentence(text);
  for (const aside of ASIDES) sentence.strikeAll(aside);
  const movement = readMovement(sentence, setting);
  const unplayable = sentence.find(UNPLAYABLE);
  if (unplayable)
    return { fault: `no card can do this: ${quoted(sentence.written(unplayable.from, unplayable.to))}` };
  if (!movement?.effect && sentence.has(JAIL_CARD)) return { effect: { kind: 'jailCard' } };
  if (movement?.effect && 'to' in movement.effect && movement.effect.to === 1) sentence.strikeAll(SALARY);
  else if (movement?.effect?.kind === 'advance') sentence.strikeAll('(?:collect|collects|collecting) £200');
  const money = readMoney(sentence, setting);
  if (movement?.effect && money?.effect && sentence.has('£\\S+'))
    return { fault: 'it both moves the player and moves money, and a card does one thing' };
  if (movement) return movement;
  if (money?.effect || money?.fault) return money;
  if (sentence.has(JAILED)) return { effect: { kind: 'goToJail' } };
  return hintOfMovement(sentence) ?? money ?? {};
}

/** A card as a sheet gives it. */
export interface WrittenCard {
  text: string;
  action: string;
  /** From a column of its own. */
  amount?: number;
}

export interface Understanding {
  effect?: CardEffect;
  fault?: string;
  remarks: string[];
}

const OUTGOINGS = ['pay', 'fine', 'payEach', 'fineOrDraw', 'repairs'];
const INCOMINGS = ['receive', 'collectFromEach'];
const MOVES = ['advance', 'backTo', 'back', 'nearest', 'goToJail', 'move'];

function alike(a: string, b: string): boolean {
  return a === b || [OUTGOINGS, INCOMINGS, MOVES].some((family) => family.includes(a) && family.includes(b));
}

/** The action's effect, with whatever it leaves open taken from the text. */
function refined(
  effect: CardEffect,
  action: Reading,
  told: CardEffect | undefined,
  final: boolean,
): CardEffect {
  if (!told || final || !alike(effect.kind, told.kind)) return effect;
  if (effect.kind === 'fine' && told.kind === 'fineOrDraw') return { ...told, amount: effect.amount };
  if (!action.loose) return effect;
  if (effect.kind === 'advance' && told.kind === 'backTo') return { ...told, to: effect.to };
  return 'amount' in effect && 'amount' in told && effect.kind !== 'fine'
    ? { ...told, amount: effect.amount }
    : effect;
}

/** Whether a player who read the text would be surprised. Texts seldom say who is paid. */
export function differs(effect: CardEffect, told: CardEffect): boolean {
  const plain = (one: CardEffect): string =>
    JSON.stringify(one.kind === 'fine' ? { ...one, kind: 'pay' } : one);
  return plain(effect) !== plain(told);
}

/** An action that says only what sort of thing happens, completed from the text. */
function completed(action: Reading, text: Reading, card: WrittenCard, setting: Setting): Reading {
  const { hint, loose, backwards } = action;
  if (hint === 'move') {
    const move =
      text.effect || text.fault ? text : onlySquareNamed(card.text, new Sentence(card.text), setting);
    if (!move?.effect) return { fault: move?.fault ?? 'neither its text nor its action says where to move' };
    const { effect } = move;
    if (!loose && (effect.kind === 'advance' || effect.kind === 'backTo') && backwards !== undefined)
      return { ...move, effect: { kind: backwards ? 'backTo' : 'advance', to: effect.to } };
    return move;
  }
  if (text.effect?.kind === 'repairs' || hint === 'repairs' || hint === undefined) return text;
  const figures = [...new Set(numbersIn(card.text))];
  const stated = text.effect && 'amount' in text.effect ? text.effect.amount : undefined;
  const amount = card.amount ?? stated ?? (figures.length === 1 && !text.fault ? figures[0] : undefined);
  if (amount === undefined)
    return { fault: text.fault ?? 'neither its text nor its action gives the amount' };
  const told = text.effect ?? (text.hint === 'fine' ? { kind: 'fine', amount } : undefined);
  return { effect: refined({ kind: hint, amount }, action, told, false) };
}

function combine(card: WrittenCard, action: Reading, text: Reading, setting: Setting): Reading {
  if (action.fault) return action;
  if (action.effect)
    return {
      ...action,
      effect: refined(action.effect, action, text.effect, /\bno choice$/i.test(card.action)),
    };
  if (action.hint) {
    if (
      text.effect &&
      !alike(action.hint, text.effect.kind) &&
      text.effect.kind !== 'jailCard' &&
      card.amount === undefined
    )
      return { fault: `its action, ${quoted(card.action)}, does not fit its text` };
    return text.effect?.kind === 'jailCard' ? text : completed(action, text, card, setting);
  }
  const silent = isBlank(card.action) || SEE_TEXT.test(card.action);
  const figure = numberIn(card.action);
  const amount = figure === undefined ? card.amount : Math.abs(figure);
  const signed =
    /^[-−+]/.test(card.action) && figure !== undefined ? (figure < 0 ? 'pay' : 'receive') : undefined;
  const hint = signed ?? (text.hint === 'move' ? undefined : text.hint);
  if (amount && text.effect && 'amount' in text.effect && !signed)
    return { ...text, effect: { ...text.effect, amount } };
  if (amount && hint && (signed || !text.effect))
    return completed({ hint, loose: true }, text, { ...card, amount }, setting);
  if (silent || !text.effect) return text;
  if (figure === undefined && /\p{Sc} ?\d/u.test(card.action)) return {};
  return { ...text, remark: `the action ${quoted(card.action)} is not understood, so the text is followed` };
}

/** What a card does. Its action decides, and its text fills in what the action leaves out. */
export function understand(card: WrittenCard, setting: Setting): Understanding {
  const text = read(card.text, setting);
  const action =
    SEE_TEXT.test(card.action) && numbersIn(card.action).length === 0 && !/\bto\b/i.test(card.action)
      ? {}
      : read(card.action, setting);
  const { effect, fault, remark } = combine(card, action, text, setting);
  if (!effect) return { fault: fault ?? 'its wording is not understood', remarks: [] };
  const remarks = remark ? [remark] : [];
  const does = quoted(describeEffect(effect, setting));
  const turned =
    text.loose && effect.kind === 'backTo' && text.effect?.kind === 'advance' && text.effect.to === effect.to;
  if (text.effect && differs(effect, text.effect) && !turned) {
    const says =
      'amount' in text.effect && 'amount' in effect && text.effect.amount !== effect.amount
        ? `its text says ${pounds(text.effect.amount)} but its action says ${pounds(effect.amount)}`
        : `its text reads as ${quoted(describeEffect(text.effect, setting))} but its action does not`;
    remarks.push(`${says}, and the action wins: ${does}`);
  } else if (text.fault && !(effect.kind === 'jailCard'))
    remarks.push(`going by its text, ${text.fault}; the action wins: ${does}`);
  return { effect, remarks };
}

/** Whether a line that stands alone gives an order, as a card does and a title or a note seldom does. */
export function soundsLikeACard(text: string): boolean {
  const order = `£\\S+|${JAIL_CARD}|(?:advance|go|move|proceed)(?: [^ .,]+)? (?:to|back|\\d+)`;
  return text.length <= BOARD_LIMITS.cardLength && new Sentence(text).has(order);
}
