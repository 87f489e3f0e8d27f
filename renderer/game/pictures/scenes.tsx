// A child's game shows every payment as a picture, read from left to right: who gives, how many coins, and who gets them.

import { POT } from '@property-tycoon/engine';
import { hotelStep, type CardRef, type Payment } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { describeEntry } from '../../../app/shared/log-lines';
import type { GameView } from '../../../app/shared/view';
import { money, partyName, wordCard } from '../../../app/shared/words/phrases';
import { pictureOf } from '../../board/CardFace';
import { art, ART } from '../../ui/art/files';
import { Banner } from '../banners/Banner';
import { useGame } from '../common/game-context';
import { Coins, Passing, Place, Who } from './parts';

/** A home-made card may have a longer story, which is left to the log. */
const LONGEST_TITLE = 60;

/** A side of a payment. The bank is shown as whatever the coins are for. */
function Cause({ payment, party }: { payment: Payment; party: number }): ReactNode {
  const { table } = useGame().view;
  const { reason, square, step } = payment;
  if (party >= 0) return <Who party={party} />;
  if (party === POT) return <img className="place-picture" src={ART.freeParking} alt="" />;
  if (reason === 'build' || reason === 'unbuild')
    return <img className="place-picture" src={step === hotelStep(table) ? ART.hotel : ART.house} alt="" />;
  return <Place square={square} />;
}

function Paid({ payment }: { payment: Payment }): ReactNode {
  const { table, setup } = useGame().view;
  const { from, to, amount } = payment;
  // Between two players it is told from the side of a person, and best of all of the one who gains.
  const seat = [to, from].find((party) => setup.seats[party]?.playedBy === 'person') ?? Math.max(from, to);
  const values = { name: partyName(table, seat), sum: money(table.board, amount) };
  return (
    <Banner
      seat={seat}
      tone={seat === to ? 'joy' : 'calm'}
      title={seat === to ? t('{name} gets {sum}!', values) : t('{name} pays {sum}', values)}
      line={describeEntry(table, payment)}
    >
      <Cause payment={payment} party={from} />
      <Passing>
        <Coins count={amount} />
      </Passing>
      <Cause payment={payment} party={to} />
    </Banner>
  );
}

/** A card that needs no reading: the coins that it gives or takes, or the place that it leads to. */
function Drawn({ seat, deck, card }: CardRef & { seat: number }): ReactNode {
  const { board, players } = useGame().view.table;
  const { effect } = board.decks[deck][card];
  const { story, order } = wordCard(board.decks[deck][card], board);
  const gains = effect.kind === 'receive' || effect.kind === 'collectFromEach';
  const picture = <img className="card-drawn" src={pictureOf(effect)} alt="" />;
  const goesTo =
    effect.kind === 'forward'
      ? (players[seat].at + effect.steps) % board.squares.length
      : effect.kind === 'advance' && effect.to - 1;
  const isBrief = story.length > 0 && story.length <= LONGEST_TITLE;
  const who = <Who party={seat} />;
  return (
    <Banner
      seat={seat}
      tone={gains ? 'joy' : 'calm'}
      title={isBrief ? story : order}
      line={isBrief ? order : null}
    >
      {gains ? picture : who}
      <Passing>{'amount' in effect && <Coins count={effect.amount} />}</Passing>
      {gains ? who : goesTo === false ? picture : <Place square={goesTo} />}
    </Banner>
  );
}

/** Takes the place of the usual banner or notice for the beat on show, if it has a picture of its own. */
export function sceneOf({ beat, table }: GameView): ReactNode {
  if (!beat) return null;
  const { event } = beat;
  if (event.type === 'paid')
    return event.amount > 0 && beat.ms + Number(beat.held) > 0 && <Paid payment={event} />;
  if (event.type === 'cardDrawn') return <Drawn {...event} />;
  if (event.type === 'milestone' && event.kind === 'group') {
    return (
      <Banner seat={event.seat} tone="joy" title={t('Hooray!')} line={describeEntry(table, event)}>
        <Who party={event.seat} />
        <i className="bunting" />
        {event.squares.map((square) => (
          <span key={square} className="rises">
            <Place square={square} />
          </span>
        ))}
      </Banner>
    );
  }
  const isOut = event.type === 'left' && event.status === 'bankrupt';
  const seat = event.type === 'debtOpened' ? event.charge.from : isOut ? event.seat : null;
  return (
    seat !== null && (
      <Banner
        seat={seat}
        tone="calm"
        title={isOut ? t('Well played, {name}!', { name: partyName(table, seat) }) : t('Not enough coins')}
        line={isOut ? t('Time for a rest in the sun.') : null}
      >
        <Who party={seat} />
        {isOut && <img className="place-picture" src={art('deckchair')} alt="" />}
      </Banner>
    )
  );
}
