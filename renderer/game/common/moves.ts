// What a person can do at the table, and why they sometimes cannot.

import { legalActions, refusalOf, type Action, type Offer, type Table } from '@property-tycoon/engine';
import { deedsOf, isEstateAction, rivalsOf } from '@property-tycoon/engine/rules';
import { lapCanBeSkipped } from '../../../app/shared/first-lap';
import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { explainRefusal } from '../../../app/shared/words/phrases';
import { send } from '../../state/game';
import { draftInHand, draftOf } from './draft';
import { peopleIn } from './game-context';
import { openPanel, showDraft } from './panels';

function whyRefused(table: Table, action: Action): string | null {
  const refusal = refusalOf(table, action);
  return refusal && explainRefusal(table, refusal);
}

export function whyNot(view: GameView, action: Action): string | null {
  return view.paused ? t('The game is paused.') : whyRefused(view.table, action);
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

/** Opens the trade form, filled in with an offer. */
export function drawUp(offer: Offer): void {
  showDraft(draftOf(offer));
}

export function openTrade(view: GameView): void {
  if (view.asking !== null && !whyNoTrade(view)) showDraft(draftInHand(view, view.asking));
}

/** Dismisses what is being shown, or hurries it on if it is still playing. */
export function moveOn({ beat, prompt }: GameView): void {
  send(beat?.held ? { type: 'DISMISS', prompt } : { type: 'SKIP' });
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
