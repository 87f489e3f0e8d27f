// The way to raise a debt. A press on a deed changes it, and nothing is sold until the whole of it is agreed.

import { meansOf, refusalOf, type Table } from '@property-tycoon/engine';
import { planToRaise } from '@property-tycoon/engine/computer';
import {
  layoutOf,
  previewEstate,
  type EstateAction,
  type EstatePreview,
} from '@property-tycoon/engine/rules';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { challengeOf } from '../../../app/shared/season/season';
import type { GameView } from '../../../app/shared/view';
import { usePanels } from './panels';

/** Where a mortgage would lose the challenge, buildings are sold for as long as they are enough. */
function suggestedPlan({ table, setup }: GameView, seat: number, amount: number): EstateAction[] {
  const isBarred = challengeOf(setup)?.goal.needs?.mortgaged === 0;
  const sales = isBarred
    ? planToRaise({ ...table, mortgaged: table.mortgaged.map(() => true) }, seat, amount)
    : [];
  return sales.length > 0 ? sales : planToRaise(table, seat, amount);
}

/** The plan, while a person is asked for a debt that they can meet only by raising cash. */
export function usePlan(view: GameView): EstatePreview | null {
  const { table, asking } = view;
  const ownPlan = usePanels((panels) => panels.ownPlan);
  if (asking === null || table.decision.kind !== 'debt' || isPocketMoney(table.rules)) return null;
  const { amount } = table.decision.charge;
  if (table.players[asking].cash >= amount || meansOf(table, asking) < amount) return null;
  return previewEstate(table, ownPlan ?? suggestedPlan(view, asking, amount));
}

export function setOwnPlan(ownPlan: EstateAction[] | null): void {
  usePanels.setState({ ownPlan });
}

/** What the plan raises on one deed. */
export function raisedOn({ steps }: EstatePreview, square: number): number {
  return steps.reduce((sum, { action, gain }) => sum + (action.square === square ? gain : 0), 0);
}

/** The next way to get cash out of a deed. Its group's buildings go first, and evenly. */
export function nextStep(table: Table, square: number): EstateAction | undefined {
  const steps: EstateAction[] = [
    ...[square, ...layoutOf(table.board).setOf[square]].map((at) => ({
      type: 'unbuild' as const,
      square: at,
    })),
    { type: 'mortgage', square },
    { type: 'sell', square },
  ];
  return steps.find((step) => !refusalOf(table, step));
}

/** Raises more on a deed or, once there is no more, leaves it out again. */
export function pressInPlan(plan: EstatePreview, square: number): void {
  const actions = plan.steps.map(({ action }) => action);
  const step = nextStep(plan.table, square);
  setOwnPlan(step ? [...actions, step] : actions.filter((action) => action.square !== square));
}
