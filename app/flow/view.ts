import type { SnapshotFrom, StateValue } from 'xstate';
import type { GameView, Stage } from '../shared/view';
import { moodsOf, shownTable, stillOnShow } from './advance';
import { beatMs, decisionTimeLeft, gameTimeLeft, handoverLeft, paced } from './context';
import type { gameMachine } from './machine';
import { CARD_FLIP_MS } from './pace';
import { recentOf } from './recent';
import { beatOnShow, isFinished, isPerson } from './session';
import { readerOf } from './showing';
import { mannersOf } from './talk';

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
  const table = shownTable(context);
  const beat = beatOnShow(session);
  const held = snapshot.hasTag('held');
  const asking = snapshot.hasTag('asking') ? table.decision.seat : null;
  const moods = stillOnShow(context)?.moods ?? moodsOf(session, table);
  return {
    id: session.id,
    setup: session.setup,
    opener: session.opening.prepared?.table.turn ?? 0,
    stage,
    finished,
    table,
    ...recentOf(session, table),
    beat: beat
      ? {
          event: beat,
          place: session.cursor,
          ms: stage === 'CARD_DRAW' ? paced(context, CARD_FLIP_MS) : beatMs(context),
          held,
        }
      : null,
    asking,
    awaited: held ? readerOf(context) : asking,
    handoverMs: snapshot.hasTag('asking') ? handoverLeft(context) : null,
    turnEndsInMs: snapshot.hasTag('ending') ? Math.max(0, context.turnEndsAt - context.clock.now()) : null,
    news: context.news,
    takeBack: stage === 'GAME_OVER' ? null : (context.checkpoints.at(-1)?.game.table.decision.seat ?? null),
    bidLimits: session.bidLimits,
    prompt: context.prompt,
    paused: value.clock === 'PAUSED',
    stuck: value.limit === 'STUCK',
    gameMsLeft: gameTimeLeft(context),
    decisionMsLeft: decisionTimeLeft(context),
    moods: moods.map((mood, seat) => (isPerson(session, seat) ? null : mood)),
    quote: context.quote,
    manners: mannersOf(session),
    skipping: context.hurry === 'turn',
    skippedFrom: context.skippedFrom,
    seed: finished && !session.opening.prepared ? session.opening.seed : null,
  };
}
