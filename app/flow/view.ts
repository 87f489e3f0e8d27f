import type { SnapshotFrom, StateValue } from 'xstate';
import type { GameView, Stage } from '../shared/view';
import {
  beatMs,
  decisionTimeLeft,
  gameTimeLeft,
  handoverLeft,
  milestoneMs,
  milestonesDue,
  paced,
  shownTable,
} from './context';
import type { gameMachine } from './machine';
import { CARD_FLIP_MS } from './pace';
import { recentAfter, recentAt } from './recent';
import { isFinished, moodsOf } from './session';
import { talkOf } from './talk';

function stageIn(value: StateValue): Stage {
  if (typeof value === 'string') return value as Stage;
  const [[name, inner]] = Object.entries(value);
  return name === 'PLAYING' ? stageIn(inner!) : (name as Stage);
}

export function viewOf(snapshot: SnapshotFrom<typeof gameMachine>): GameView {
  const { value, context } = snapshot;
  const { session } = context;
  const stage = stageIn(value.flow);
  const finished = isFinished(session);
  const table = shownTable(session);
  const beat = session.beats.at(0);
  const isMilestone = snapshot.hasTag('milestone');
  const { auction, card } = beat ? recentAfter(context.recent, beat.event) : recentAt(context.recent, table);
  return {
    id: session.id,
    setup: session.setup,
    stage,
    finished,
    table,
    auction,
    card,
    beat: beat
      ? {
          event: beat.event,
          ms: isMilestone
            ? milestoneMs(context)
            : stage === 'CARD_DRAW'
              ? paced(context, CARD_FLIP_MS)
              : beatMs(context),
          milestones: isMilestone ? milestonesDue(context) : [],
          held: snapshot.hasTag('held'),
        }
      : null,
    asking: snapshot.hasTag('asking') ? table.decision.seat : null,
    handoverMs: snapshot.hasTag('asking') ? handoverLeft(context) : null,
    news: context.news,
    takeBack:
      stage === 'GAME_OVER' ? null : (context.checkpoints.at(-1)?.session.game.table.decision.seat ?? null),
    bidLimits: session.bidLimits,
    seatChanges: session.seatChanges,
    milestones: session.milestones,
    prompt: context.prompt,
    paused: value.clock === 'PAUSED',
    gameMsLeft: gameTimeLeft(context),
    decisionMsLeft: decisionTimeLeft(context),
    moods: beat?.moods ?? moodsOf(session, table),
    remark: session.remark,
    ...talkOf(context),
    skipping: context.hurry === 'turn',
    skippedFrom: context.skippedFrom,
    seed: finished ? session.seed : null,
  };
}
