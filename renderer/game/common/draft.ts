// The offer being drawn up. A deed goes into it by a press, on the board or in a hand.

import { BANK, type Offer, type Table } from '@property-tycoon/engine';
import { groupHasBuildings, rivalsOf, type Bundle } from '@property-tycoon/engine/rules';
import type { GameView } from '../../../app/shared/view';
import { parseWhole } from '../../ui/controls/whole-number';
import { showDraft, usePanels, type TradeDraft, type TypedBundle } from './panels';

const NOTHING = { deeds: [], cash: '' };

/** Whether a deed could go into a draft. One of a third player's starts a deal with them, except in a counter-offer. */
export function isTradable(table: Table, { from, to }: TradeDraft, square: number): boolean {
  const owner = table.owners[square];
  const isParty = owner === from || owner === to || table.decision.kind !== 'trade';
  return owner !== BANK && isParty && !groupHasBuildings(table, square);
}

/**
 * A deed sold or built on since it was chosen drops out.
 * Cash that is no whole number is left for the rules to refuse, in their own words.
 */
function parseBundle(table: Table, seat: number, { deeds, cash, jailCards = 0 }: TypedBundle): Bundle {
  const cards = Math.min(jailCards, table.players[seat].jailCards.length);
  return {
    ...(cards > 0 && { jailCards: cards }),
    deeds: deeds.filter((square) => table.owners[square] === seat && !groupHasBuildings(table, square)),
    cash: cash.trim() === '' ? 0 : (parseWhole(cash, table.board) ?? NaN),
  };
}

export function offerOf(table: Table, { from, to, give, get }: TradeDraft): Offer {
  return { from, to, give: parseBundle(table, from, give), get: parseBundle(table, to, get) };
}

export function withPartner(draft: TradeDraft, to: number): TradeDraft {
  return to === draft.to ? draft : { ...draft, to, get: NOTHING };
}

/** Puts a deed into the draft, or takes it out. */
export function toggleDeed(table: Table, before: TradeDraft, square: number): void {
  if (!isTradable(table, before, square)) return;
  const owner = table.owners[square];
  const [draft, side] =
    owner === before.from ? [before, 'give' as const] : [withPartner(before, owner), 'get' as const];
  const { deeds } = draft[side];
  const changed = deeds.includes(square) ? deeds.filter((other) => other !== square) : [...deeds, square];
  showDraft({ ...draft, [side]: { ...draft[side], deeds: changed } });
}

export function draftOf({ from, to, give, get }: Offer): TradeDraft {
  const typed = ({ cash, ...rest }: Bundle): TypedBundle => ({ ...rest, cash: cash > 0 ? String(cash) : '' });
  return { from, to, give: typed(give), get: typed(get) };
}

/** The offer last drawn up. Failing that, a blank one or, in answer to an offer, that offer turned round. */
export function draftInHand({ table }: GameView, seat: number): TradeDraft {
  const rivals = rivalsOf(table, seat);
  const draft = usePanels.getState().drafts.find(({ from, to }) => from === seat && rivals.includes(to));
  if (table.decision.kind !== 'trade')
    return draft ?? { from: seat, to: rivals[0], give: NOTHING, get: NOTHING };
  const { from, give, get } = table.decision.offer;
  return draft && !draft.isAnswered ? draft : draftOf({ from: seat, to: from, give: get, get: give });
}
