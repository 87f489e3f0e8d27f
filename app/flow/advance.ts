// Putting an action to the engine, and writing what came of it in the log.

import { step, type Action, type Game, type Table } from '@property-tycoon/engine';
import { faceOf, type DealRemark } from '@property-tycoon/engine/cast';
import { observe, type Mood } from '@property-tycoon/engine/computer';
import {
  copyGame,
  deedsOf,
  hotelStep,
  milestonesOf,
  stepInPlace,
  type Milestone,
} from '@property-tycoon/engine/rules';
import { characterAt } from '../shared/cast';
import { isLesson } from '../shared/lesson';
import { byAction, isBeat, isEvent, isMove, type Acted, type Beat, type Entry } from '../shared/log';
import { seatChangesToRedo, withNames } from '../shared/seat-changes';
import { asideOn } from './asides';
import { voiced, type Speaker } from './lines';
import { beatOnShow, isSame, nextBeat, openingGame, retake, withNote, type Session } from './session';

/** How things stood just after a beat, and the action that it came of. */
export interface Still {
  table: Table;
  moods: (Mood | null)[];
  action: Action;
  before: Game;
}

/** A session, with a still for each beat that is yet to be shown in full. */
export interface Playing {
  session: Session;
  stills: Map<Beat, Still>;
}

export function moodsOf({ setup, minds }: Pick<Session, 'setup' | 'minds'>, table: Table): (Mood | null)[] {
  return minds.map((mind, seat) => (mind && setup.moods ? faceOf(mind, seat, table) : null));
}

export function speakersOf({ setup, minds }: Pick<Session, 'setup' | 'minds'>): Speaker[] {
  return minds.flatMap((mind, seat) =>
    mind ? [{ seat, mind, character: characterAt(setup.seats, seat)! }] : [],
  );
}

export function stillOnShow({ session, stills }: Playing): Still | undefined {
  const beat = beatOnShow(session);
  return beat && stills.get(beat);
}

/** The table as the players have seen it so far. The engine may be further on. */
export function shownTable(playing: Playing): Table {
  const { game, setup } = playing.session;
  return withNames(stillOnShow(playing)?.table ?? game.table, setup.seats);
}

/** Only a player's first hotel is news, and one that they began with counts. */
function isNews({ kind, seat }: Milestone, { log, opening }: Session): boolean {
  if (kind !== 'hotel') return true;
  const table = opening.prepared?.table;
  const beganWithOne =
    table && deedsOf(table, seat).some((square) => table.buildings[square] === hotelStep(table));
  return (
    !beganWithOne && !log.some((one) => one.type === 'milestone' && one.kind === kind && one.seat === seat)
  );
}

export function advance({ session, stills: earlier }: Playing, acted: Acted, remark?: DealRemark): Playing {
  const { setup, game: before } = session;
  const { action } = acted;
  const result = step(before, action);
  if (!result.ok) throw new Error(`The engine refused "${action.type}": ${result.refusal.code}.`);
  const minds = structuredClone(session.minds);
  const speakers = speakersOf({ setup, minds });
  const stills = new Map(beatOnShow(session) && earlier);
  const { seed } = session.opening;
  const entries: Entry[] = [acted];
  if (remark)
    entries.push({
      type: 'remarked',
      remark: voiced(speakers, before.table.decision.seat!, remark, before.table, seed),
    });
  for (const [index, event] of result.events.entries()) {
    const table = result.tables[index];
    const aside = !isLesson(setup) && asideOn(speakers, event, table, seed, session.log);
    for (const { seat, mind } of speakers) observe(mind, seat, event, table);
    const milestones = milestonesOf(event, table, result.tables[index - 1] ?? before.table).filter((one) =>
      isNews(one, session),
    );
    entries.push(event, ...(aside ? [{ type: 'aside', ...aside } as const] : []), ...milestones);
    const still = { table, moods: moodsOf({ setup, minds }, table), action, before };
    for (const beat of [event, ...milestones]) stills.set(beat, still);
  }
  const isSameAuction =
    result.game.table.decision.kind === 'bid' && !result.events.some(({ type }) => type === 'auctionOpened');
  const log = session.log.concat(entries);
  return {
    stills,
    session: {
      ...session,
      log,
      cursor: nextBeat(log, session.cursor),
      game: result.game,
      minds,
      bidLimits: isSameAuction ? session.bidLimits : setup.seats.map(() => null),
      deadline: isMove(acted) ? null : session.deadline,
    },
  };
}

/** A session after actions that nobody watched. */
export function playedThrough(from: Session, actions: Action[]): Session {
  return actions.reduce((before, action) => {
    const { session } = advance({ session: before, stills: new Map() }, { type: 'acted', at: 0, action });
    return { ...session, cursor: session.log.length };
  }, from);
}

/**
 * Makes the round that the players can see the last. If the engine has already begun the next, time is called before
 * the action that began it, which is then taken again with the same dice.
 */
export function callTime(playing: Playing, at: number, why?: Acted['why']): Playing {
  const { session, stills } = playing;
  const { log, cursor, game, setup } = session;
  const time: Acted = { type: 'acted', at, action: { type: 'time' }, ...(why && { why }) };
  if (shownTable(playing).round === game.table.round) return advance(playing, time);

  const start = log.findLastIndex(({ type }) => type === 'acted');
  const acted = log[start] as Acted;
  const { table, chance } = stills.get(log.findLast(isBeat)!)!.before;
  const cut = {
    log: log.slice(0, start),
    cursor: Math.min(cursor, start),
    game: { table: withNames(table, setup.seats), chance },
  };
  const timed = advance({ stills, session: { ...session, ...cut } }, { ...time, at: acted.at });
  const redone = advance(timed, acted);
  const again = redone.session.log;
  // What has been shown is not shown again. The end of the game always is.
  const seen = log.slice(start, cursor).filter(isBeat).length;
  const beats = again.slice(timed.session.log.length).filter(isBeat);
  const place = cursor < start ? cursor : again.lastIndexOf(beats[Math.min(seen, beats.length - 1)]);
  const reseated = seatChangesToRedo(log.slice(start));
  return { ...redone, session: reseated.reduce(withNote, { ...redone.session, cursor: place }) };
}

/**
 * Finds the stills of a stored game by playing its log again. If that no longer comes out as it was written, the beats
 * that were left go unshown, and play goes on from the snapshot.
 */
export function takeUp(session: Session): Playing {
  const { opening, setup, log, cursor } = session;
  const stills = new Map<Beat, Still>();
  const allShown = { session: { ...session, cursor: log.length }, stills };
  if (!beatOnShow(session)) return allShown;
  const start = log.findLastIndex(({ type }, place) => place < cursor && type === 'acted');
  // The chart takes no answer while a beat is waiting.
  if (start < 0 || log.slice(start).filter(isMove).length > 1) return allShown;
  const game = openingGame(opening, setup, session.game.table.board);
  if (log.slice(0, start).some((one) => one.type === 'acted' && stepInPlace(game, one.action)))
    return allShown;
  for (const entries of byAction(log.slice(start)).slice(1)) {
    const [{ action }, before] = [entries[0] as Acted, copyGame(game)];
    const tables: Table[] = [];
    if (retake(game, entries, () => tables.push(copyGame(game).table))) return allShown;
    let table = before.table;
    for (const beat of entries.filter(isBeat)) {
      if (isEvent(beat)) table = tables.shift()!;
      stills.set(beat, { table, moods: moodsOf(session, table), action, before });
    }
  }
  return isSame(game.table.decision, session.game.table.decision) ? { session, stills } : allShown;
}
