// What the editor calls each kind of card, and its fields.

import type { CardEffect } from '@property-tycoon/engine';
import { phrase, type Phrase } from '../language';

const amount = phrase('Amount');
const to = phrase('Destination');
const steps = phrase('Squares');

/** `kind` names the effect itself. */
const LABELS: { [Effect in CardEffect as Effect['kind']]: Record<keyof Effect, Phrase> } = {
  receive: { kind: phrase('Receive from the bank'), amount },
  pay: { kind: phrase('Pay the bank'), amount },
  fine: { kind: phrase('Pay a fine'), amount },
  collectFromEach: { kind: phrase('Collect from each player'), amount },
  payEach: { kind: phrase('Pay each player'), amount },
  repairs: {
    kind: phrase('Pay for each building'),
    house: phrase('Each house'),
    hotel: phrase('Each hotel'),
  },
  fineOrDraw: { kind: phrase('Pay a fine, or draw a card'), amount, deck: phrase('Draw from') },
  advance: { kind: phrase('Advance to a square'), to },
  backTo: { kind: phrase('Go back to a square'), to },
  back: { kind: phrase('Go back some squares'), steps },
  forward: { kind: phrase('Go forward some squares'), steps },
  nearest: { kind: phrase('Advance to the nearest…'), to: phrase('Nearest'), times: phrase('Rent there') },
  missTurns: { kind: phrase('Miss turns'), turns: phrase('Turns') },
  goToJail: { kind: phrase('Go to jail') },
  jailCard: { kind: phrase('Get out of jail free') },
  nothing: { kind: phrase('Nothing: a story or a forfeit') },
};

export const CHOICE_LABELS: Record<string, Phrase> = {
  station: phrase('Station'),
  utility: phrase('Utility'),
};

export function effectLabel(kind: CardEffect['kind'], field = 'kind'): string {
  return (LABELS[kind] as Record<string, Phrase>)[field]();
}
