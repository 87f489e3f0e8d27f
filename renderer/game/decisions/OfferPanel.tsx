import type { Offer, Table } from '@property-tycoon/engine';
import { layoutOf, transferInterestOn, type Bundle } from '@property-tycoon/engine/rules';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { describeBundle, isolated, listed, money, partyName } from '../../../app/shared/words/phrases';
import { setName } from '../../board/square-facts';
import { changeSettings, useSetting } from '../../state/app';
import { useAppearance } from '../../state/appearance';
import { Button } from '../../ui/controls/Button';
import { rich } from '../../ui/rich';
import { Appraisal } from '../coach/Appraisal';
import { Answer, GameButton } from '../common/Answer';
import { openTrade } from '../common/moves';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/PlayerName';
import { DeedCard } from './DeedCard';
import { Remark } from './Haggling';
import { Panel } from './Panel';
import './trade.css';

/** Says so if getting some deeds, and giving others, leaves a player with a whole group. */
export function Completes({
  table,
  seat,
  gets,
  gives,
}: {
  table: Table;
  seat: number;
  gets: number[];
  gives: number[];
}): ReactNode {
  const willHold = (square: number): boolean =>
    gets.includes(square) || (table.owners[square] === seat && !gives.includes(square));
  const sets = layoutOf(table.board).sets.filter(
    (set) => set.some((square) => gets.includes(square)) && set.every(willHold),
  );
  return (
    sets.length > 0 && (
      <b className="gain">
        {t('Completes {groups} for {name}', {
          groups: listed(sets.map(([square]) => isolated(setName(table.board, square)))),
          name: partyName(table, seat),
        })}
      </b>
    )
  );
}

/** What taking mortgaged deeds costs at once, under the rule that it does. */
export function InterestDue({
  table,
  seat,
  gets,
}: {
  table: Table;
  seat: number;
  gets: number[];
}): ReactNode {
  const interest = transferInterestOn(table, gets);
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

function Side({ seat, gets, gives }: { seat: number; gets: Bundle; gives: Bundle }): ReactNode {
  const { table } = useGame().view;
  const cards = gets.jailCards ?? 0;
  return (
    <div className="side stack">
      <h3>{rich('{name} gets', { name: <PlayerName seat={seat} /> })}</h3>
      <ul className="goods">
        {gets.deeds.map((square) => (
          <DeedCard key={square} table={table} square={square} />
        ))}
        {gets.cash > 0 && (
          <li className="banknote">{rich('<b>{sum}</b> in cash', { sum: money(table.board, gets.cash) })}</li>
        )}
        {cards > 0 && (
          <li className="banknote">
            {t('{cards, plural, one {# jail card} other {# jail cards}}', { cards })}
          </li>
        )}
        {gets.cash + gets.deeds.length + cards === 0 && <li>{t('Nothing')}</li>}
      </ul>
      <InterestDue table={table} seat={seat} gets={gets.deeds} />
      <Completes table={table} seat={seat} gets={gets.deeds} gives={gives.deeds} />
    </div>
  );
}

export function OfferSides({ offer: { from, to, give, get } }: { offer: Offer }): ReactNode {
  return (
    <div className="sides terms">
      <Side seat={to} gets={give} gives={get} />
      <Side seat={from} gets={get} gives={give} />
    </div>
  );
}

/** Beside Accept, for when large text may have pushed the terms out of sight. */
function GivenUp({ offer: { to, get } }: { offer: Offer }): ReactNode {
  const { table } = useGame().view;
  return (
    <p className="given-up">
      {rich('{name} gives up <b>{goods}</b>.', {
        name: partyName(table, to),
        goods: describeBundle(table, get),
      })}
    </p>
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
  const buttons = (
    <>
      {cramped && <GivenUp offer={offer} />}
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
