// Going back to a person's last decision. Only what no dice or cards have followed can be undone.

import type { Entry } from '../shared/log';
import { seatChangesToRedo, withNames } from '../shared/seat-changes';
import { callTime } from './advance';
import { awaitedSeat, freshContext, type FlowContext } from './context';
import { isPerson, type Session } from './session';

/** Far more than one turn's building and bidding, and a bound on what is held. */
const MAX_TAKE_BACKS = 200;

export function revealsChance({ type }: Entry): boolean {
  return type === 'rolled' || type === 'cardDrawn';
}

/** The checkpoints, with one more for the question that a person is answering. */
export function withCheckpoint({ session, checkpoints }: FlowContext): FlowContext['checkpoints'] {
  const { setup, log, game, minds, bidLimits } = session;
  return setup.takeBacks
    ? [...checkpoints.slice(1 - MAX_TAKE_BACKS), { length: log.length, game, minds, bidLimits }]
    : [];
}

/** Cuts the log. Whoever has sat down since stays, and so does the calling of time. */
export function takenBack(context: FlowContext): FlowContext {
  const { session: now, checkpoints, clock } = context;
  const { length, game, minds, bidLimits } = checkpoints.at(-1)!;
  const undone = now.log.slice(length);
  const log = now.log.slice(0, length).concat(seatChangesToRedo(undone));
  const session: Session = {
    ...now,
    log,
    cursor: log.length,
    game: { ...game, table: withNames(game.table, now.setup.seats) },
    // The computers remember what was tried, and are no better pleased for it.
    minds: now.minds.map(
      (mind, seat) => mind && { ...mind, spirits: Math.min(mind.spirits, minds[seat]?.spirits ?? 0) },
    ),
    bidLimits: bidLimits.map((limit, seat) => (isPerson(now, seat) ? limit : null)),
    deadline: null,
  };
  const back = freshContext({ ...context, session });
  const time = undone.filter((entry) => entry.type === 'acted').find(({ action }) => action.type === 'time');
  return {
    ...back,
    ...(time && callTime(back, Math.round(clock.now()), time.why)),
    checkpoints: checkpoints.slice(0, -1),
    prompt: context.prompt + 1,
    // Whoever was about to be asked may already be reaching for an answer.
    lastAsked: isPerson(now, awaitedSeat(context)) ? awaitedSeat(context) : context.lastAsked,
    deafUntil: context.deafUntil,
    news: { kind: 'tookBack', seat: game.table.decision.seat! },
  };
}
