import { hasMonopoly, type GameEvent, type Table } from '@property-tycoon/engine';
import { heldInSet, hotelStep, layoutOf, totalOf, type Payment } from '@property-tycoon/engine/rules';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { describeEvent, isolated, money } from '../../../app/shared/words/phrases';
import { rich } from '../../ui/rich';
import { Continue } from '../common/Answer';
import { useGame } from '../common/game-context';
import { useHasDraft } from '../common/panels';
import { PlayerName } from '../common/people';
import { Remark } from './Haggling';
import { OfferSides } from './OfferPanel';
import { Panel } from './Panel';

/** Why a rent is what it is. */
function rentBasis(table: Table, square: number): string {
  const { kind } = table.board.squares[square];
  if (kind === 'street') {
    const houses = table.buildings[square];
    if (houses === hotelStep(table)) return t('With a hotel.');
    if (houses > 0) return t('With {houses, plural, one {# house} other {# houses}}.', { houses });
    return hasMonopoly(table, square) ? t('Doubled for the whole group.') : '';
  }
  const owned = { held: heldInSet(table, square), size: layoutOf(table.board).setOf[square].length };
  return kind === 'utility' && table.dice
    ? t('For a roll of {roll}, with {held} of {size} owned.', {
        ...owned,
        roll: totalOf(table.dice),
      })
    : t('With {held} of {size} owned.', owned);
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
        <ArrowRight role="img" aria-label={t('pays', {}, 'read aloud between payer and payee')} />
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
  if (event.type === 'offered')
    return [event.counter ? t('A counter-offer') : t('An offer'), <OfferSides offer={event.offer} />];
  if (event.type === 'traded') return [t('It’s a deal'), <OfferSides offer={event.offer} />];
  if (event.type === 'offerRejected') return [t('No deal'), told];
  if (event.type === 'left') return [rich('{name} is out', { name: <PlayerName seat={event.seat} /> }), told];
  if (event.type !== 'paid') return null;
  const { name } = table.board.squares[event.square];
  const title = event.reason === 'rent' ? t('Rent for {place}', { place: isolated(name) }) : name;
  return [title, <Charged payment={event} />];
}

/** The popup for a rent, a tax, a trade or a retirement. */
export function Notice({ event, held }: { event: GameEvent; held: boolean }): ReactNode {
  const content = contentOf(useGame().view.table, event);
  const isKept = useHasDraft(event.type === 'offerRejected' ? event.offer.from : null);
  return (
    content && (
      <Panel look="notice" title={content[0]} buttons={held && <Continue />}>
        {content[1]}
        {'offer' in event && <Remark seat={event.type === 'offered' ? event.offer.from : event.offer.to} />}
        {isKept && <p className="soft">{t('Your offer is kept. Press Trade to change it.')}</p>}
      </Panel>
    )
  );
}
