// What a person can do at the table, and why they sometimes cannot.

import { refusalOf, type Action, type Offer, type Table } from '@property-tycoon/engine';
import { rivalsOf, type Bundle } from '@property-tycoon/engine/rules';
import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { explainRefusal } from '../../../app/shared/words/phrases';
import { send } from '../../state/game';
import { peopleIn } from './game-context';
import { openPanel, showDraft, usePanels, type TypedBundle } from './panels';

function whyRefused(table: Table, action: Action): string | null {
  const refusal = refusalOf(table, action);
  return refusal && explainRefusal(table, refusal);
}

export function whyNot(view: GameView, action: Action): string | null {
  return view.paused ? t('The game is paused.') : whyRefused(view.table, action);
}

export function openOwnEstate(view: GameView): void {
  const seat = view.asking ?? peopleIn(view).at(0);
  if (seat !== undefined) openPanel({ kind: 'estate', seat });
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
export function drawUp({ from, to, give, get }: Offer): void {
  const typed = ({ cash, ...rest }: Bundle): TypedBundle => ({ ...rest, cash: cash > 0 ? String(cash) : '' });
  showDraft({ from, to, give: typed(give), get: typed(get) });
}

/** The offer last drawn up. Failing that, a blank one or, in answer to an offer, that offer turned round. */
export function openTrade(view: GameView): void {
  const { table, asking } = view;
  if (asking === null || whyNoTrade(view)) return;
  const { draft } = usePanels.getState();
  if (draft?.from === asking) return showDraft(draft);
  const nothing = { deeds: [], cash: 0 };
  const { from, give, get } =
    table.decision.kind === 'trade'
      ? table.decision.offer
      : { from: rivalsOf(table, asking)[0], give: nothing, get: nothing };
  drawUp({ from: asking, to: from, give: get, get: give });
}

/** Dismisses what is being shown, or hurries it on if it is still playing. */
export function moveOn({ beat, prompt }: GameView): void {
  send(beat?.held ? { type: 'DISMISS', prompt } : { type: 'SKIP' });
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
