import { PRESETS } from '@property-tycoon/engine';
import { createMind, decide } from '@property-tycoon/engine/computer';
import { advance } from '../../app/flow/advance';
import { newSave, saveText } from '../../app/saves/format';
import { sessionOf } from './test-game';

/** Rules under which a game has trades, buildings and debts within a few rounds. */
export const BRISK = { ...PRESETS.classic, startingCash: 500, dealtDeeds: 4 };

export function saveOf(session) {
  return { ...newSave(session, 'game'), savedAt: '2026-01-02T03:04:05.000Z' };
}

export const allShown = (session) => ({ ...session, cursor: session.log.length });

/** The session after one more action, with only that action still to be shown. */
export function after(session, action, at = 0) {
  const playing = { session: { ...allShown(session), elapsedMs: at }, stills: new Map() };
  return advance(playing, { type: 'acted', at, action }).session;
}

/** Plays every seat sensibly with no statechart, and yields a save after each action. */
export function* savesOfAGame(options) {
  let session = sessionOf(options);
  const standIns = session.minds.map((_, seat) => createMind('normal', seat, session.opening.seed));
  const company = { people: standIns.map(() => false), offersMuted: false, moods: session.setup.moods };
  for (let at = 0; session.game.table.decision.kind !== 'over'; at += 1000) {
    const { table } = session.game;
    const minds = structuredClone(session.minds);
    const { action } = decide(table, minds[table.decision.seat] ?? standIns[table.decision.seat], company);
    session = after({ ...session, minds }, action, at);
    yield saveOf(session);
  }
}

/** The first moment of a game that fits, or else its end, with nothing left to show. */
export function playedSave(options, fits = () => false) {
  let save;
  for (save of savesOfAGame(options)) if (fits(save.session.game.table, save)) break;
  return { ...save, session: allShown(save.session) };
}

const DECISIONS = ['roll', 'buy', 'bid', 'choice', 'jail', 'debt', 'trade', 'end', 'over'];

/** A save at each kind of decision and of event, from as many games as that takes with today's computers. */
export function savesOfEveryKind() {
  const seen = new Set();
  const saves = [];
  for (let seed = 1; !DECISIONS.every((kind) => seen.has(kind)); seed++) {
    if (seed > 30) throw new Error(`Thirty games reached only ${[...seen].join(', ')}.`);
    for (const save of savesOfAGame({ seats: ['person', 'normal', 'easy'], rules: BRISK, seed })) {
      const { log, cursor, game } = save.session;
      if (game.table.round > 60) break;
      const kinds = [
        game.table.decision.kind,
        ...log.slice(cursor).map(({ type, reason = '' }) => type + reason),
      ];
      if (!kinds.every((kind) => seen.has(kind))) saves.push(save);
      for (const kind of kinds) seen.add(kind);
    }
  }
  return saves;
}

export function documentOf(save) {
  return JSON.parse(saveText(save));
}
