// What makes a well-formed session impossible, beyond the position that the engine checks.

import { BANK } from '@property-tycoon/engine';
import { gameFaults, isCard, isDeed } from '@property-tycoon/engine/rules';
import { isPopup } from '../flow/scenes';
import type { Beat, Session } from '../flow/session';
import { spoken, t } from '../shared/language';

/** A beat's table is caught in the middle of an action, so it need only be fit to draw. */
function canBeShown({ event, table, showing }: Beat): boolean {
  const { board, decision, owners, buildings, players } = table;
  const onOffer = decision.kind === 'bid' ? decision.auction : decision.kind === 'buy' ? decision : null;
  const cards = [...players.flatMap(({ jailCards }) => jailCards), ...('card' in event ? [event] : [])];
  return (
    (showing !== 'held' || event.type === 'cardDrawn' || isPopup(event)) &&
    cards.every((card) => isCard(board, card)) &&
    (!onOffer || isDeed(board.squares[onOffer.square])) &&
    board.squares.every(
      (square, at) => (owners[at] === BANK || isDeed(square)) && (!buildings[at] || square.kind === 'street'),
    )
  );
}

export function sessionFaults({ game, setup, minds, beats, eventCount }: Session): string[] {
  const faults = gameFaults(game, spoken());
  for (const [seat, { name, playedBy }] of setup.seats.entries()) {
    if ((minds[seat]?.level ?? 'person') !== playedBy)
      faults.push(t('the mind of {name} is not of that seat', { name }));
    if (minds[seat]?.random.every((word) => word === 0))
      faults.push(t('the generator of {name} is blank', { name }));
  }
  if (beats.length > eventCount || !beats.every(canBeShown))
    faults.push(t('an event that is still to be shown cannot have happened'));
  return faults;
}
