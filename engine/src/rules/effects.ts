// All that is particular to each kind of card. docs/architecture.md says how to add one.

import type { Language } from '../language/language';
import { bailOf, type Board, type CardEffect } from '../model/board';
import type { Play } from '../model/event';
import { BANK, rivalsOf, type Charge, type Party, type Table } from '../model/game';
import { sendToJail } from './jail';
import { finePayee, transfer } from './money';
import { countBuildings } from './property';

type NumberField = {
  holds: 'money' | 'steps' | 'square' | 'times' | 'turns';
  usual?: number;
  optional?: true;
};
type DeckField = { holds: 'deck' };
type ChoiceField<Choice extends string> = { holds: 'choice'; among: Choice[] };

/** What a field holds settles its range, its flaws and its control in the editor. */
export type EffectField = NumberField | DeckField | ChoiceField<string>;

type FieldFor<Value> = [Value] extends [string]
  ? string extends Value
    ? DeckField
    : ChoiceField<Value>
  : NumberField;

interface Traits<Effect> {
  /** The drawer holds it, out of its deck, until it is spent. */
  kept?: true;
  /** It ends the move in jail. */
  jails?: true;
  /** What it pays in any position, for the computers' idea of an average turn: negative for a cost. */
  income?: (effect: Effect) => number;
  /** What is wrong with it on this board, beyond a field that names something that is not there. */
  flaw?: (effect: Effect, board: Pick<Board, 'squares'>, language: Language) => string | false;
}

/** The odds and the computers follow a move by themselves. */
interface Moves<Effect> {
  /** Negative for backwards, and null if there is nowhere to go. */
  steps: (effect: Effect, board: Board, at: number) => number | null;
  /** What is owed at the end of the move, where the `usual` rent would be. */
  rent?: (effect: Effect, usual: number, diceTotal: number) => number;
}

/** The computers add these up by themselves. */
interface Charges<Effect> {
  /** In the order in which they fall due. */
  charges: (effect: Effect, table: Table, seat: number) => Omit<Charge, 'square'>[];
}

interface Acts<Effect> {
  /** Says whether it left a decision open. */
  act: (effect: Effect, play: Play, seat: number) => boolean;
  /** In money, to a computer that would draw it. */
  worth: (effect: Effect, board: Board, costOfJail: () => number, costOfTurn: () => number) => number;
}

type Entry<Effect> = Traits<Effect> & {
  fields: { [Name in Exclude<keyof Effect, 'kind'>]: FieldFor<NonNullable<Effect[Name]>> };
} & (Moves<Effect> | Charges<Effect> | Acts<Effect>);

/** The member of a union that has this `kind`. */
type OfKind<Union, Kind> = Union extends { kind: infer Kinds } ? (Kind extends Kinds ? Union : never) : never;

const amount: NumberField = { holds: 'money' };
const destination: NumberField = { holds: 'square' };

function owed(from: number, to: Party, amount: number, reason: Charge['reason']): Omit<Charge, 'square'> {
  return { from, to, amount, reason };
}

const EFFECTS: { [Kind in CardEffect['kind']]: Entry<OfKind<CardEffect, Kind>> } = {
  receive: {
    fields: { amount },
    act: ({ amount }, play, seat) => {
      transfer(play, BANK, seat, amount, 'card', play.table.players[seat].at);
      return false;
    },
    worth: ({ amount }) => amount,
    income: ({ amount }) => amount,
  },
  pay: {
    fields: { amount },
    charges: ({ amount }, _, seat) => [owed(seat, BANK, amount, 'card')],
    income: ({ amount }) => -amount,
  },
  fine: {
    fields: { amount },
    charges: ({ amount }, table, seat) => [owed(seat, finePayee(table), amount, 'fine')],
    income: ({ amount }) => -amount,
  },
  collectFromEach: {
    fields: { amount },
    charges: ({ amount }, table, seat) =>
      rivalsOf(table, seat).map((rival) => owed(rival, seat, amount, 'card')),
  },
  payEach: {
    fields: { amount },
    charges: ({ amount }, table, seat) =>
      rivalsOf(table, seat).map((rival) => owed(seat, rival, amount, 'card')),
  },
  repairs: {
    fields: { house: { holds: 'money', usual: 25 }, hotel: { holds: 'money', usual: 100 } },
    charges: ({ house, hotel }, table, seat) => {
      const { houses, hotels } = countBuildings(table, seat);
      return [owed(seat, BANK, houses * house + hotels * hotel, 'repairs')];
    },
  },
  fineOrDraw: {
    fields: { amount, deck: { holds: 'deck' } },
    act: ({ amount, deck }, { table }, seat) => {
      table.decision = { kind: 'choice', seat, amount, deck };
      return true;
    },
    worth: ({ amount }) => -amount,
  },
  advance: {
    fields: { to: destination },
    steps: ({ to }, { squares: { length } }, at) => (to - 1 - at + length) % length || length,
  },
  backTo: {
    fields: { to: destination },
    steps: ({ to }, { squares: { length } }, at) => -((at - (to - 1) + length) % length || length),
  },
  back: {
    fields: { steps: { holds: 'steps', usual: 3 } },
    steps: ({ steps }) => -steps,
    flaw: ({ steps }, { squares }, { t }) => steps >= squares.length && t('goes back a whole lap or more'),
  },
  forward: {
    fields: { steps: { holds: 'steps', usual: 3 } },
    steps: ({ steps }) => steps,
    flaw: ({ steps }, { squares }, { t }) => steps >= squares.length && t('goes forward a whole lap or more'),
  },
  nearest: {
    fields: {
      to: { holds: 'choice', among: ['station', 'utility'] },
      times: { holds: 'times', optional: true },
    },
    rent: ({ to, times }, usual, diceTotal) =>
      times ? times * (to === 'station' ? usual : diceTotal) : usual,
    steps: ({ to }, { squares }, at) => {
      for (let steps = 1; steps <= squares.length; steps++) {
        if (squares[(at + steps) % squares.length].kind === to) return steps;
      }
      return null;
    },
    flaw: ({ to }, { squares }, { t }) =>
      !squares.some(({ kind }) => kind === to) &&
      t('the board has no {to, select, station {station} other {utility}}', { to }),
  },
  missTurns: {
    fields: { turns: { holds: 'turns', usual: 1 } },
    act: ({ turns }, { table }, seat) => {
      const player = table.players[seat];
      if (turns > 0) player.turnsToMiss = (player.turnsToMiss ?? 0) + turns;
      return false;
    },
    worth: ({ turns }, _board, _costOfJail, costOfTurn) => -turns * costOfTurn(),
  },
  goToJail: {
    fields: {},
    jails: true,
    act: (_, play, seat) => {
      sendToJail(play, seat, 'card');
      return false;
    },
    worth: (_effect, _board, costOfJail) => -costOfJail(),
  },
  jailCard: {
    fields: {},
    kept: true,
    act: () => false,
    worth: (_effect, board) => bailOf(board) / 2,
  },
  nothing: { fields: {}, act: () => false, worth: () => 0 },
};

export const EFFECT_KINDS = Object.keys(EFFECTS) as CardEffect['kind'][];

type AnyEntry = Traits<CardEffect> & { fields: Record<string, EffectField> } & Partial<
    Moves<CardEffect> & Charges<CardEffect> & Acts<CardEffect>
  >;

/** The entry for an effect. Its functions must be given that same effect. */
export function effectEntry({ kind }: Pick<CardEffect, 'kind'>): AnyEntry {
  return EFFECTS[kind] as AnyEntry;
}

/** How far a card moves a token from `at`: negative for backwards, and null for a card that does not walk. */
export function cardSteps(board: Board, at: number, effect: CardEffect): number | null {
  return effectEntry(effect).steps?.(effect, board, at) ?? null;
}

/** What is owed on the deed that a card leads to, where the `usual` rent would be. */
export function cardRent(effect: CardEffect, usual: number, diceTotal: number): number {
  return effectEntry(effect).rent?.(effect, usual, diceTotal) ?? usual;
}

/** The charges that a card drawn by `seat` raises, in the order in which they fall due. */
export function cardCharges(table: Table, seat: number, effect: CardEffect): Charge[] {
  const square = table.players[seat].at;
  const charges = effectEntry(effect).charges?.(effect, table, seat) ?? [];
  return charges.map(({ from, to, amount, reason }) => ({ from, to, amount, reason, square }));
}

function fieldHolding(effect: CardEffect, sort: EffectField['holds']): string | undefined {
  return Object.entries(effectEntry(effect).fields).find(([, { holds }]) => holds === sort)?.[0];
}

export function effectValue(effect: CardEffect, field: string | undefined): number | string | undefined {
  return field === undefined ? undefined : (effect as Record<string, number | string>)[field];
}

/** The square that a card names, counted from 1. */
export function namedSquare(effect: CardEffect): number | undefined {
  return effectValue(effect, fieldHolding(effect, 'square')) as number | undefined;
}

export function withNamedSquare(effect: CardEffect, square: number): CardEffect {
  const field = fieldHolding(effect, 'square');
  return field ? { ...effect, [field]: square } : effect;
}

/** The deck that a card may have its player draw from. */
export function namedDeck(effect: CardEffect): string | undefined {
  return effectValue(effect, fieldHolding(effect, 'deck')) as string | undefined;
}
