import { isEstateAction, type Action, type EstateAction, type Refusal } from '../model/action';
import type { GameEvent, Play } from '../model/event';
import { copyGame, copyTable, type Game, type OpenDecision, type Table } from '../model/game';
import { goBankrupt, retire } from './departure';
import { cardCharges } from './effects';
import { manageEstate } from './estate';
import { bailCharge, returnJailCards } from './jail';
import { drawCard } from './landing';
import { refusalOf } from './legality';
import { buy, decline, leaveAuction, placeBid } from './market';
import { acceptOffer, makeOffer, rejectOffer } from './trade';
import { buyFreedom, endTurn, finish, proceed, roll, rollInJail, settle } from './turn';

function isTimeOut(action: Action): boolean {
  return action.type === 'pass' && action.timedOut === true;
}

function answerInJail(play: Play, seat: number, action: Action): void {
  if (action.type === 'pay') {
    settle(play, bailCharge(play.table, seat));
    buyFreedom(play, seat, 'bail');
  } else if (action.type === 'card') {
    returnJailCards(play, play.table.players[seat].jailCards.splice(0, 1));
    buyFreedom(play, seat, 'card');
  } else if (action.type === 'roll') {
    rollInJail(play, seat);
  } else {
    play.emit?.({ type: 'stayedInJail', seat, turns: 0 });
    endTurn(play);
  }
}

function answer(play: Play, decision: OpenDecision, action: Action): void {
  const { seat } = decision;
  let awaiting = false;
  switch (decision.kind) {
    case 'roll':
    case 'end':
      // The usual answers to these are taken in `stepInPlace`.
      retire(play, seat);
      break;
    case 'jail':
      return answerInJail(play, seat, action);
    case 'trade':
      return (action.type === 'accept' ? acceptOffer : rejectOffer)(play, decision.offer);
    case 'buy':
      if (action.type === 'buy') buy(play, seat, decision.square);
      else awaiting = decline(play, seat, decision.square, isTimeOut(action));
      break;
    case 'bid':
      if (action.type === 'bid') awaiting = placeBid(play, decision.auction, action.amount);
      else awaiting = leaveAuction(play, decision.auction, isTimeOut(action) ? 'timedOut' : 'passed');
      break;
    case 'choice':
      if (action.type === 'draw') awaiting = drawCard(play, seat, decision.deck);
      else
        play.table.charges.push(...cardCharges(play.table, seat, { kind: 'fine', amount: decision.amount }));
      break;
    case 'debt':
      if (action.type === 'pay') settle(play, decision.charge);
      else goBankrupt(play, decision.charge);
      break;
  }
  if (!awaiting) proceed(play);
}

function perform(play: Play, decision: OpenDecision, action: Action): void {
  if (action.type === 'offer') return makeOffer(play, decision.seat, action);
  if (isEstateAction(action)) return manageEstate(play, decision.seat, action);
  if (action.type !== 'time') return answer(play, decision, action);
  play.table.timeUp = true;
  if (!action.winners) return play.emit?.({ type: 'timeUp' });
  play.table.charges = [];
  play.table.lots = [];
  finish(play, action.winners);
}

/** `step` without the copy, for the simulator. A refused action changes nothing. */
export function stepInPlace(play: Play, action: Action): Refusal | null {
  const { decision } = play.table;
  const { type } = action;
  // Most of a game's actions are these two, which nothing else can forbid.
  if (type === 'roll' && decision.kind === type) roll(play, decision.seat);
  else if (type === 'end' && decision.kind === type) endTurn(play);
  else {
    const refusal = refusalOf(play.table, action);
    if (refusal) return refusal;
    perform(play, decision as OpenDecision, action);
  }
  return null;
}

export type StepResult =
  | {
      ok: true;
      game: Game;
      events: GameEvent[];
      /** The table just after each event, for showing them one at a time. Only `game` can be played on. */
      tables: Table[];
    }
  | { ok: false; refusal: Refusal };

/** Takes one action, and leaves `game` as it was. */
export function step(game: Game, action: Action): StepResult {
  const next = copyGame(game);
  const events: GameEvent[] = [];
  const tables: Table[] = [];
  const emit = (event: GameEvent): void => {
    events.push(event);
    tables.push(copyTable(next.table));
  };
  const refusal = stepInPlace({ ...next, emit }, action);
  return refusal ? { ok: false, refusal } : { ok: true, game: next, events, tables };
}

export interface EstatePreview {
  /** The table as it would then be. */
  table: Table;
  /** Those of the actions that the rules would allow, with the change in cash from each. */
  steps: { action: EstateAction; gain: number }[];
  gain: number;
}

/** Tries work on the awaited player's estate, on a copy of the table. */
export function previewEstate(from: Table, actions: EstateAction[]): EstatePreview {
  const table = copyTable(from);
  const { seat } = table.decision;
  const steps = actions.flatMap((action) => {
    if (seat === null || refusalOf(table, action)) return [];
    const before = table.players[seat].cash;
    manageEstate({ table }, seat, action);
    return [{ action, gain: table.players[seat].cash - before }];
  });
  return { table, steps, gain: steps.reduce((sum, { gain }) => sum + gain, 0) };
}
