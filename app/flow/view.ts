import type { GameEvent, Table } from '@property-tycoon/engine';
import type { Mood } from '@property-tycoon/engine/computer';
import type { SnapshotFrom } from 'xstate';
import { beatMs, decisionTimeLeft, gameTimeLeft, paced, shownTable, type BeatStage } from './context';
import type { gameMachine } from './machine';
import { CARD_FLIP_MS } from './pace';
import { moodsOf } from './session';
import type { Setup } from '../shared/setup';

export type Stage =
  | BeatStage
  | 'CARD_DISPLAY'
  | 'ROLL'
  | 'BUY'
  | 'AUCTION'
  | 'JAIL_CHOICE'
  | 'ACTION_PENDING'
  | 'TRADE'
  | 'DEVELOPMENT'
  | 'GAME_OVER';

/** All that the renderer is told. The dice to come and the order of the decks are not in it. */
export interface GameView {
  id: string;
  setup: Setup;
  stage: Stage;
  table: Table;
  /** The event being shown, and for how long. A held one stays until it is dismissed. */
  beat: { event: GameEvent; ms: number; held: boolean } | null;
  /** The person whose answer is awaited. Never a computer. */
  asking: number | null;
  prompt: number;
  paused: boolean;
  gameMsLeft: number | null;
  decisionMsLeft: number | null;
  moods: (Mood | null)[];
  remark: string | null;
  skipping: boolean;
  skippedFrom: number | null;
  /** Kept back until the game is over, since it foretells the dice. */
  seed: number | null;
}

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
