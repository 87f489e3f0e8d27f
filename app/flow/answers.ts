import { decide, type Move } from '@property-tycoon/engine/computer';
import {
  copyGame,
  isEstateAction,
  leastBid,
  legalActions,
  refusalOf,
  stepInPlace,
  type Action,
  type Game,
  type Table,
} from '@property-tycoon/engine/internal';
import { isPerson, type Session } from './session';

/** Whether a person may take these in one go: any work on their estate, then at most one answer. */
export function isAllowed(game: Game, actions: Action[]): boolean {
  if (!actions.slice(0, -1).every(isEstateAction)) return false;
  const trial = copyGame(game);
  return actions.every((action) => action.type !== 'time' && !stepInPlace(trial, action));
}

/** The answer of a person who has said "bid for me up to". */
export function proxyBid({ game: { table }, bidLimits }: Session): Action {
  const { decision } = table;
  if (decision.kind !== 'bid') return { type: 'pass' };
  const bid: Action = { type: 'bid', amount: leastBid(table, decision.auction) };
  return bid.amount <= (bidLimits[decision.seat] ?? 0) && !refusalOf(table, bid) ? bid : { type: 'pass' };
}

function plainestAction(table: Table): Action {
  return legalActions(table).filter(({ type }) => type !== 'retire' && type !== 'accept')[0];
}

export interface ComputerAnswer extends Move {
  minds: Session['minds'];
  /** Set if the computer failed, and a plain legal action was put in so that the game goes on. */
  fault?: unknown;
}

export function computerAnswer(session: Session, offersMuted: boolean): ComputerAnswer {
  const { table } = session.game;
  const minds = structuredClone(session.minds);
  const people = minds.map((_, seat) => isPerson(session, seat));
  try {
    const mind = minds[table.decision.seat ?? 0];
    if (!mind) throw new Error('No computer is awaited.');
    const move = decide(table, mind, { people, offersMuted, moods: session.setup.moods });
    const refusal = refusalOf(table, move.action);
    if (refusal)
      throw new Error(`A computer tried "${move.action.type}", which was refused: ${refusal.code}.`);
    return { ...move, minds };
  } catch (fault) {
    return { action: plainestAction(table), minds: session.minds, fault };
  }
}
