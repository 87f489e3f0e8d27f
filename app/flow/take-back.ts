// Going back to a person's last decision. Only what no dice or cards have followed can be undone.

import type { GameEvent } from '@property-tycoon/engine';
import type { Checkpoint, FlowContext } from './context';
import type { Session } from './session';

/** Far more than one turn's building and bidding, and a bound on what is held. */
const MAX_TAKE_BACKS = 200;

export function revealsChance({ type }: GameEvent): boolean {
  return type === 'rolled' || type === 'cardDrawn';
}

/** The checkpoints, with one more for the question that a person is answering. */
export function withCheckpoint({ session, recent, actionsTaken, checkpoints }: FlowContext): Checkpoint[] {
  return session.setup.takeBacks
    ? [...checkpoints.slice(1 - MAX_TAKE_BACKS), { session, recent, actionsTaken }]
    : [];
}

/** The earlier game, but with computers who remember what was tried, and are no better pleased for it. */
function rewound(now: Session, earlier: Session): Session {
  const minds = now.minds.map(
    (mind, seat) => mind && { ...mind, spirits: Math.min(mind.spirits, earlier.minds[seat]?.spirits ?? 0) },
  );
  return { ...earlier, minds, deadline: null };
}

export function takenBack(context: FlowContext): Checkpoint & Partial<FlowContext> {
  const checkpoint = context.checkpoints.at(-1)!;
  const seat = checkpoint.session.game.table.decision.seat!;
  return {
    ...checkpoint,
    session: rewound(context.session, checkpoint.session),
    checkpoints: context.checkpoints.slice(0, -1),
    prompt: context.prompt + 1,
    hurry: null,
    skippedFrom: null,
    lastAsked: seat,
    deafUntil: null,
    news: { kind: 'tookBack', seat },
  };
}
