import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { createMind, decide } from '@property-tycoon/engine/computer';
import { layoutOf } from '@property-tycoon/engine/rules';
import { RunningGame } from '../../app/flow/running-game';
import { openSession } from '../../app/flow/session';
import { actionPlaces, isEvent } from '../../app/shared/log';
import { logLines } from '../../app/shared/log-lines';
import { TOKENS } from '../../app/shared/setup';
import { ManualTimers, thinkingOn } from './manual-timers';
import { gameAt } from './positions';

const NAMES = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Flo'];

export function setupOf({ seats = ['person', 'person'], names = NAMES, ...options } = {}) {
  return {
    seats: seats.map((playedBy, seat) => ({ name: names[seat], token: TOKENS[seat], playedBy })),
    rules: PRESETS.tycoon,
    minutes: null,
    decisionSeconds: 0,
    moods: true,
    takeBacks: true,
    ...options,
  };
}

/** A new session, or with `position` one that opens where that scenario ends. */
export function sessionOf({ position, seed = 1, board = STANDARD_BOARD, ...options } = {}) {
  const setup = options.setup ?? setupOf(options);
  if (!position) return openSession('game', setup, board, { seed, prepared: null });
  const players = setup.seats.map(({ name }, seat) => ({ name, ...position.players?.[seat] }));
  const prepared = gameAt({ ...position, players });
  prepared.table.board = board;
  return openSession('game', { ...setup, rules: prepared.table.rules }, board, { seed, prepared });
}

/** Ann and Bob share every street group, in round 40. */
export function stuckSession(options = {}) {
  const session = sessionOf({ position: {}, ...options });
  const { table } = session.game;
  for (const group of layoutOf(table.board).streetGroups)
    [table.owners[group[0]], table.owners[group[1]]] = [0, 1];
  table.round = 40;
  return session;
}

/** Each action of a session, with the engine's events that came of it. */
export function recordOf({ log }) {
  return actionPlaces(log).map((place, index, places) => ({
    at: log[place].at,
    action: log[place].action,
    events: log.slice(place, places[index + 1]).filter(isEvent),
  }));
}

/** What a sensible person would send next, or null if the game awaits no person. */
export function sensibleIntent({ beat, asking, handoverMs, prompt, table, setup }) {
  if (beat?.held) return { type: 'DISMISS', prompt };
  if (asking === null || handoverMs !== null) return null;
  // With its offers spent it makes none, so it needs no memory of them.
  const mind = {
    ...createMind('normal', asking, prompt),
    turn: table.round * 6 + table.turn,
    offersMade: 99,
  };
  const people = setup.seats.map(({ playedBy }) => playedBy === 'person');
  const { action } = decide(table, mind, { people, offersMuted: true, moods: false });
  return { type: 'ACT', prompt, actions: [action] };
}

/** A game on a manual clock, with all that it has told the outside world. */
export class TestGame {
  timers = new ManualTimers();
  updates = [];
  faults = [];
  halted = false;
  /** As the window has it. */
  log = [];

  constructor({
    speed = 'normal',
    autoEndTurn = false,
    session,
    onView,
    think,
    hasty = false,
    ...options
  } = {}) {
    this.hasty = hasty;
    this.kept = session ?? sessionOf(options);
    this.running = new RunningGame(
      { start: this.kept, keep: (kept) => (this.kept = kept) },
      { speed, offersMuted: false, autoEndTurn },
      {
        timers: this.timers,
        think: think ?? thinkingOn(this.timers),
        onFault: (error) => this.faults.push(error),
        onHalt: () => {
          this.halted = true;
          this.running.stop();
        },
        onUpdate: (update) => {
          this.updates.push(update);
          this.log = this.log.slice(0, update.from).concat(update.entries);
          onView?.(update.view, this);
        },
      },
    );
    this.running.start();
  }

  get view() {
    return this.running.view;
  }

  get record() {
    return recordOf(this.kept);
  }

  get lines() {
    return logLines(this.view.table, this.view.setup.seats, this.log).map(({ text }) => text);
  }

  get actions() {
    return this.record.map(({ action }) => action.type);
  }

  send(intent) {
    this.running.send(intent);
    return this.waitOutHandover();
  }

  /** Its players wait for a question to be theirs, unless they are `hasty`. */
  waitOutHandover() {
    const { handoverMs, paused } = this.view;
    if (handoverMs !== null && !paused && !this.hasty) this.timers.advance(handoverMs);
    return this;
  }

  act(...actions) {
    const whole = actions.map((action) => (typeof action === 'string' ? { type: action } : action));
    return this.send({ type: 'ACT', prompt: this.view.prompt, actions: whole });
  }

  dismiss() {
    return this.send({ type: 'DISMISS', prompt: this.view.prompt });
  }

  wait(ms) {
    this.timers.advance(ms);
    return this.waitOutHandover();
  }

  /** Lets time pass until the view fits, and fails if the game stops short of that. */
  until(fits, answer = () => null) {
    for (let steps = 0; !fits(this.view); steps++) {
      const intent = this.view.handoverMs === null && answer(this.view);
      if (intent) this.send(intent);
      if (steps > 100_000 || !(intent || this.timers.runNext()))
        throw new Error(`The game stalled at ${this.view.stage}.`, { cause: this.faults[0] });
    }
    return this.waitOutHandover();
  }

  untilStage(stage) {
    return this.until((view) => view.stage === stage);
  }

  untilWaiting() {
    return this.until((view) => view.asking !== null || view.beat?.held);
  }

  playUntil(fits) {
    return this.until(fits, sensibleIntent);
  }
}
