import type { SnapshotFrom } from 'xstate';
import type { GameView, Stage } from '../shared/view';
import { beatMs, decisionTimeLeft, gameTimeLeft, paced, shownTable } from './context';
import type { gameMachine } from './machine';
import { CARD_FLIP_MS } from './pace';
import { moodsOf } from './session';

export function viewOf({ value, context }: SnapshotFrom<typeof gameMachine>): GameView {
  const { session } = context;
  const [stage, mode] = (typeof value.flow === 'string' ? [value.flow] : Object.entries(value.flow)[0]) as [
    Stage,
    string?,
  ];
  const table = shownTable(session);
  const beat = session.beats.at(0);
  return {
    id: session.id,
    setup: session.setup,
    stage,
    table,
    beat: beat
      ? {
          event: beat.event,
          ms: stage === 'CARD_DRAW' ? paced(context, CARD_FLIP_MS) : beatMs(context),
          held: mode === 'held',
        }
      : null,
    asking: mode === 'person' ? table.decision.seat : null,
    prompt: context.prompt,
    paused: value.clock === 'PAUSED',
    gameMsLeft: gameTimeLeft(context),
    decisionMsLeft: decisionTimeLeft(context),
    moods: beat?.moods ?? moodsOf(session),
    remark: session.remark,
    skipping: context.hurry === 'turn',
    skippedFrom: context.skippedFrom,
    seed: stage === 'GAME_OVER' ? session.seed : null,
  };
}
