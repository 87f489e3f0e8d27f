import {
  describeEvent,
  describeStep,
  hasMonopoly,
  heldInSet,
  layoutOf,
  money,
  type GameEvent,
  type Payment,
  type Table,
} from '@property-tycoon/engine/internal';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Continue } from '../common/Continue';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/PlayerName';
import { Remark } from './Haggling';
import { OfferSides } from './OfferPanel';
import { Panel } from './Panel';

/** Why a rent is what it is. */
function rentBasis(table: Table, square: number): string {
  const { kind } = table.board.squares[square];
  if (kind === 'street') {
    if (table.buildings[square] > 0) return `With ${describeStep(table, table.buildings[square])}.`;
    return hasMonopoly(table, square) ? 'Doubled for the whole group.' : '';
  }
  const set = layoutOf(table.board).setOf[square];
  const owned = `${heldInSet(table, square)} of ${set.length} owned`;
  return kind === 'utility' && table.dice
    ? `For a roll of ${table.dice[0] + table.dice[1]}, with ${owned}.`
    : `With ${owned}.`;
}

function Charged({ payment: { from, to, amount, reason, square } }: { payment: Payment }): ReactNode {
  const { table } = useGame().view;
  const basis = reason === 'rent' && rentBasis(table, square);
  return (
    <>
      <p className="sum">{money(table.board, amount)}</p>
      <p className="transfer row">
        <span>
          <PlayerName seat={from} />
        </span>
        <ArrowRight role="img" aria-label="pays" aria-hidden={false} />
        <span>
          <PlayerName seat={to} />
        </span>
      </p>
      {basis && <p className="soft">{basis}</p>}
    </>
  );
}

function contentOf(table: Table, event: GameEvent): [title: ReactNode, body: ReactNode] | null {
  const told = <p>{describeEvent(table, event)}</p>;
  switch (event.type) {
    case 'paid': {
      const { name } = table.board.squares[event.square];
      return [event.reason === 'rent' ? `Rent for ${name}` : name, <Charged payment={event} />];
    }
    case 'offered':
      return [
        event.counter ? 'A counter-offer' : 'An offer',
        <>
          <OfferSides offer={event.offer} />
          <Remark seat={event.offer.from} />
        </>,
      ];
    case 'traded':
      return [
        'It’s a deal',
        <>
          <OfferSides offer={event.offer} />
          <Remark seat={event.offer.to} />
        </>,
      ];
    case 'offerRejected':
      return [
        'No deal',
        <>
          {told}
          <Remark seat={event.offer.to} />
        </>,
      ];
    case 'left':
      return [
        <>
          <PlayerName seat={event.seat} /> is out
        </>,
        told,
      ];
    case 'auctionOpened':
    case 'bid':
    case 'cardDrawn':
    case 'debtOpened':
    case 'declined':
    case 'freed':
    case 'gameOver':
    case 'jailed':
    case 'landed':
    case 'leftAuction':
    case 'moved':
    case 'notOffered':
    case 'rentWaived':
    case 'rolled':
    case 'stayedInJail':
    case 'timeUp':
    case 'turnMissed':
    case 'turnStarted':
    case 'unsold':
      return null;
  }
}

/** The popup for a rent, a tax, a trade or a retirement. */
export function Notice({ event, held }: { event: GameEvent; held: boolean }): ReactNode {
  const content = contentOf(useGame().view.table, event);
  return (
    content && (
      <Panel look="notice" title={content[0]} buttons={held && <Continue />}>
        {content[1]}
      </Panel>
    )
  );
}
