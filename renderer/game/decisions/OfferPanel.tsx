import type { Offer, Table } from '@property-tycoon/engine';
import { deedAt, layoutOf, transferInterestOn, type Bundle } from '@property-tycoon/engine/rules';
import { BellOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { describeBundle, isolated, listed, money, partyName } from '../../../app/shared/words/phrases';
import { setName } from '../../board/square-facts';
import { changeSettings, useSetting } from '../../state/app';
import { useAppearance } from '../../state/appearance';
import { deedColour, signOf } from '../../ui/art/colours';
import { TokenBadge } from '../../ui/art/tokens';
import { Button } from '../../ui/controls/Button';
import { rich } from '../../ui/rich';
import { Appraisal } from '../coach/coach';
import { Answer, GameButton } from '../common/Answer';
import { useGame } from '../common/game-context';
import { openTrade } from '../common/moves';
import { PlayerName } from '../common/people';
import { Remark } from './Haggling';
import { Panel } from './Panel';
import './trade.css';

/** One player's side of a deal. */
interface SideProps {
  seat: number;
  gets: Bundle;
  gives: Bundle;
}

function willHold(table: Table, { seat, gets, gives }: SideProps, square: number): boolean {
  return gets.deeds.includes(square) || (table.owners[square] === seat && !gives.deeds.includes(square));
}

/** Says so if a deal leaves a player with a whole group: as good news to them, and as a warning to anyone else. */
export function Completes(side: SideProps): ReactNode {
  const { table, awaited, setup } = useGame().view;
  const { seat, gets } = side;
  const sets = layoutOf(table.board).sets.filter(
    (set) =>
      set.some((square) => gets.deeds.includes(square)) &&
      set.every((square) => willHold(table, side, square)),
  );
  const isRival = awaited === null ? setup.seats[seat].playedBy !== 'person' : seat !== awaited;
  return (
    sets.length > 0 && (
      <b className={isRival ? 'completes loss' : 'completes gain'}>
        {isRival && <TriangleAlert role="img" aria-hidden={false} aria-label={t('Warning')} />}
        {t('Completes {groups} for {name}', {
          groups: listed(sets.map(([square]) => isolated(setName(table.board, square)))),
          name: partyName(table, seat),
        })}
      </b>
    )
  );
}

/** What taking mortgaged deeds costs at once, under the rule that it does. */
export function InterestDue({ seat, gets }: Omit<SideProps, 'gives'>): ReactNode {
  const { table } = useGame().view;
  const interest = transferInterestOn(table, gets.deeds);
  return (
    interest > 0 && (
      <span className="loss">
        {t('{name} pays the bank {sum} interest at once.', {
          name: partyName(table, seat),
          sum: money(table.board, interest),
        })}
      </span>
    )
  );
}

/** A deed as a small card, for laying on the table in a deal. At its foot is its group as its new owner would hold it. */
export function DeedCard({ square, ...side }: SideProps & { square: number }): ReactNode {
  const { table, setup } = useGame().view;
  const { name, price } = deedAt(table.board, square);
  const { fill, ink } = signOf(deedColour(table.board, square));
  const set = layoutOf(table.board).setOf[square];
  const held = set.filter((other) => willHold(table, side, other)).length;
  const values = {
    name: partyName(table, side.seat),
    held,
    size: set.length,
    group: setName(table.board, square),
  };
  return (
    <li className="deed-card" style={{ '--colour': fill }}>
      <b style={{ color: ink }}>
        <bdi>{name}</bdi>
      </b>
      {table.mortgaged[square] ? (
        <em>{t('mortgaged', {}, 'a deed')}</em>
      ) : (
        <span>{money(table.board, price)}</span>
      )}
      <span className="deed-set" role="img" aria-label={t('{group}: {held} of {size} for {name}', values)}>
        <TokenBadge token={setup.seats[side.seat].token} />
        {set.map((_, index) => (
          <i key={index} className={index < held ? 'held' : undefined} />
        ))}
      </span>
    </li>
  );
}

export function Banknote({ sum }: { sum: number }): ReactNode {
  const { board } = useGame().view.table;
  return sum > 0 && <li className="banknote">{rich('<b>{sum}</b> in cash', { sum: money(board, sum) })}</li>;
}

function Side({ giver, seat, gets, gives }: SideProps & { giver: number }): ReactNode {
  const cards = gets.jailCards ?? 0;
  return (
    <div className="side stack">
      <h3>{rich('{name} gives', { name: <PlayerName seat={giver} /> })}</h3>
      <ul className="goods">
        {gets.deeds.map((square) => (
          <DeedCard key={square} square={square} seat={seat} gets={gets} gives={gives} />
        ))}
        <Banknote sum={gets.cash} />
        {cards > 0 && (
          <li className="banknote">
            {t('{cards, plural, one {# jail card} other {# jail cards}}', { cards })}
          </li>
        )}
        {gets.cash + gets.deeds.length + cards === 0 && <li>{t('Nothing')}</li>}
      </ul>
      <InterestDue seat={seat} gets={gets} />
      <Completes seat={seat} gets={gets} gives={gives} />
    </div>
  );
}

/** As in the trade form, what the player who is asked would give is on the left. */
export function OfferSides({ offer: { from, to, give, get } }: { offer: Offer }): ReactNode {
  return (
    <div className="sides terms">
      <Side giver={to} seat={from} gets={get} gives={give} />
      <Side giver={from} seat={to} gets={give} gives={get} />
    </div>
  );
}

export function OfferPanel({ offer }: { offer: Offer }): ReactNode {
  const { view, log } = useGame();
  const offersMuted = useSetting('offersMuted');
  const cramped = useAppearance((appearance) => appearance.cramped);
  const countered = log.findLast((event) => event.type === 'offered')?.counter;
  const name = partyName(view.table, offer.to);
  const mute = view.setup.seats[offer.from].playedBy !== 'person' && (
    <Button
      size="small"
      look="quiet"
      icon={BellOff}
      aria-pressed={offersMuted}
      tip={t('Computers stop proposing trades to people.')}
      onClick={() => changeSettings({ offersMuted: !offersMuted })}
    >
      {t('Mute offers')}
    </Button>
  );
  const goods = describeBundle(view.table, offer.get);
  const buttons = (
    <>
      {/* Large text may have pushed the terms out of sight. */}
      {cramped && <p className="given-up">{rich('{name} gives up <b>{goods}</b>.', { name, goods })}</p>}
      <Answer look="primary" action={{ type: 'accept' }}>
        {t('Accept')}
      </Answer>
      <GameButton onClick={() => openTrade(view)}>{t('Counter-offer', {}, 'button')}</GameButton>
      <Answer command="reject" action={{ type: 'reject' }}>
        {t('Reject')}
      </Answer>
    </>
  );
  return (
    <Panel
      look="wide"
      tall
      title={countered ? t('A counter-offer for {name}', { name }) : t('An offer for {name}', { name })}
      aside={mute}
      buttons={buttons}
      takesFocus
    >
      <Remark seat={offer.from} to={offer.to} />
      <OfferSides offer={offer} />
      <Appraisal offer={offer} />
    </Panel>
  );
}
