// What a person can do at the table, and why they sometimes cannot.

import { legalActions, refusalOf, type Action } from '@property-tycoon/engine';
import { deedsOf, isEstateAction, rivalsOf } from '@property-tycoon/engine/rules';
import { lapCanBeSkipped } from '../../../app/shared/first-lap';
import { t } from '../../../app/shared/language';
import { SPEEDS } from '../../../app/shared/speed';
import type { GameView } from '../../../app/shared/view';
import { explainRefusal } from '../../../app/shared/words/phrases';
import { run, useCommands } from '../../input/commands';
import { changeSettings, useApp } from '../../state/app';
import { send } from '../../state/game';
import { switchCoach } from '../../state/players';
import { draftInHand } from './draft';
import { peopleIn } from './game-context';
import { closePanel, openPanel, showDraft } from './panels';

export function whyNot({ paused, table }: GameView, action: Action): string | null {
  if (paused) return t('The game is paused.');
  const refusal = refusalOf(table, action);
  return refusal && explainRefusal(table, refusal);
}

/** At a deed that there is something to be done with. */
export function openOwnEstate(view: GameView): void {
  const seat = view.asking ?? peopleIn(view).at(0);
  if (seat === undefined) return;
  const work = view.asking === null ? [] : legalActions(view.table).filter(isEstateAction);
  const [first] = ['build', 'unmortgage', 'mortgage', 'unbuild'].flatMap((kind) =>
    work.filter(({ type }) => type === kind),
  );
  openPanel({ kind: 'estate', seat, square: first?.square ?? deedsOf(view.table, seat).at(0) });
}

export function whyNoTrade(view: GameView): string | null {
  if (view.asking === null) return t('You can trade on your own turn.');
  const { decision } = view.table;
  const to = decision.kind === 'trade' ? decision.offer.from : rivalsOf(view.table, view.asking)[0];
  const blank: Action = { type: 'offer', to, give: { deeds: [], cash: 0 }, get: { deeds: [], cash: 0 } };
  // An offer of nothing is refused for that alone only when a real one could be made.
  return !view.paused && refusalOf(view.table, blank)?.code === 'noDeedInOffer' ? null : whyNot(view, blank);
}

export function openTrade(view: GameView): void {
  if (view.asking !== null && !whyNoTrade(view)) showDraft(draftInHand(view, view.asking));
}

/** Dismisses what is being shown, or hurries it on if it is still playing. */
export function moveOn({ beat, prompt }: GameView): void {
  send(beat?.held ? { type: 'DISMISS', prompt } : { type: 'SKIP' });
}

export function keepTurn(): void {
  send({ type: 'KEEP_TURN' });
}

export function canSkipLap({ asking, beat, paused, setup, skipping, table }: GameView): boolean {
  const isFree = asking === null ? !beat?.held && !skipping : table.decision.kind === 'roll';
  return isFree && !paused && lapCanBeSkipped(setup, table);
}

export function canSkipToMyTurn(view: GameView): boolean {
  const people = peopleIn(view);
  return (
    view.asking === null &&
    !view.beat?.held &&
    !view.skipping &&
    !view.paused &&
    !people.includes(view.table.turn)
  );
}

export function returnToDecision(): void {
  if (!run('goToDecision')) (document.activeElement as HTMLElement | null)?.blur();
}

/** The commands that the table has whichever panel is open. An answer is offered by its own button. */
export function useTableCommands(view: GameView): void {
  useCommands({
    ...Object.fromEntries(SPEEDS.map((speed) => [speed, () => changeSettings({ speed })])),
    hurry: () => send({ type: 'SKIP' }),
    build: () => openOwnEstate(view),
    trade: !whyNoTrade(view) && (() => openTrade(view)),
    skipTurns:
      (view.skipping || canSkipToMyTurn(view)) &&
      (() => send({ type: view.skipping ? 'STOP_SKIPPING' : 'SKIP_TO_MY_TURN' })),
    back: () => {
      // From a square, it is the way back to the panel that the square was pressed for.
      if (!document.activeElement?.matches('.square')) closePanel();
      returnToDecision();
    },
    coach: () => switchCoach(!useApp.getState().settings.coach),
    heatMap: () => changeSettings({ heatMap: !useApp.getState().settings.heatMap }),
  });
}
