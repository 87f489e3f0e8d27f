import type { Offer } from '@property-tycoon/engine';
import { deedAt, layoutOf, transferInterestOn } from '@property-tycoon/engine/rules';
import { BellOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { describeBundle, isolated, listed, money, partyName } from '../../../app/shared/words/phrases';
import { setName } from '../../board/square-facts';
import { changeSettings, useSetting } from '../../state/app';
import { useAppearance } from '../../state/appearance';
import { deedStyle } from '../../ui/art/colours';
import { TokenBadge } from '../../ui/art/tokens';
import { Button } from '../../ui/controls/Button';
import { rich } from '../../ui/rich';
import { Appraisal } from '../coach/coach';
import { Answer, GameButton } from '../common/Answer';
import { setsGained, willHold, type DealSide } from '../common/deal';
import { useGame } from '../common/game-context';
import { openTrade } from '../common/moves';
import { PlayerName } from '../common/people';
import { Remark } from './Haggling';
import { Panel } from './Panel';
import './trade.css';

/** The interest that a player owes at once, and any group completed: good news to them, and a warning to anyone else. */
export function Consequences(side: DealSide): ReactNode {
  const { table, awaited, setup } = useGame().view;
  const { seat, gets } = side;
  const sets = setsGained(table, side);
  const isRival = awaited === null ? setup.seats[seat].playedBy !== 'person' : seat !== awaited;
  const [name, interest] = [partyName(table, seat), transferInterestOn(table, gets.deeds)];
  const groups = listed(sets.map(([square]) => isolated(setName(table.board, square))));
  return (
    <>
      {sets.length > 0 && (
        <b className={isRival ? 'completes loss' : 'completes gain'}>
          {isRival && <TriangleAlert role="img" aria-label={t('Warning')} />}
          {t('Completes {groups} for {name}', { groups, name })}
        </b>
      )}
      {interest > 0 && (
        <span className="loss">
          {t('{name} pays the bank {sum} interest at once.', { name, sum: money(table.board, interest) })}
        </span>
      )}
    </>
  );
}

/** A deed as a small card, for laying on the table in a deal. At its foot is its group as its new owner would hold it. */
function DeedCard({ square, ...side }: DealSide & { square: number }): ReactNode {
  const { table, setup } = useGame().view;
  const { name, price } = deedAt(table.board, square);
  const set = layoutOf(table.board).setOf[square];
  const held = set.filter((other) => willHold(table, side, other)).length;
  const values = {
    name: partyName(table, side.seat),
    held,
    size: set.length,
    group: setName(table.board, square),
  };
  return (
    <li className="deed-card" style={deedStyle(table.board, square)}>
      <b dir="auto">{name}</b>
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

/** What one player would get, laid on the table. `children` stand in for nothing at all. */
export function Goods({ children, ...side }: DealSide & { children: string }): ReactNode {
  const { board } = useGame().view.table;
  const { deeds, cash, jailCards: cards = 0 } = side.gets;
  return (
    <ul className="goods">
      {deeds.map((square) => (
        <DeedCard key={square} square={square} {...side} />
      ))}
      {cash > 0 && <li className="banknote">{rich('<b>{sum}</b> in cash', { sum: money(board, cash) })}</li>}
      {cards > 0 && (
        <li className="banknote">
          {t('{cards, plural, one {# jail card} other {# jail cards}}', { cards })}
        </li>
      )}
      {!(cash || deeds.length || cards) && <li className="soft">{children}</li>}
    </ul>
  );
}

function Side({ giver, ...side }: DealSide & { giver: number }): ReactNode {
  return (
    <div className="side stack">
      <h3>{rich('{name} gives', { name: <PlayerName seat={giver} /> })}</h3>
      <Goods {...side}>{t('Nothing')}</Goods>
      <Consequences {...side} />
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
