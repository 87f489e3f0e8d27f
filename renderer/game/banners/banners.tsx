// What is worth a banner: a picture and a line in the middle of the board.

import type { GameEvent, Table } from '@property-tycoon/engine';
import { isInGame, type Milestone } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isHugeRent, isRuinous } from '../../../app/shared/log';
import { describeEntry } from '../../../app/shared/log-lines';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { endsByGoal } from '../../../app/shared/setup';
import type { GameView } from '../../../app/shared/view';
import { describeEvent, money, partyName, payeeValues } from '../../../app/shared/words/phrases';
import { emblemOf } from '../../board/square-facts';
import { deedStyle } from '../../ui/art/colours';
import { art, ART } from '../../ui/art/files';
import { Figure } from '../common/people';
import { Banner, Ruin } from './Banner';
import { CountUp } from './CountUp';

function smallDeeds({ board }: Table, squares: number[], look = ''): ReactNode {
  return (
    <div className={`small-deeds ${look}`} style={{ '--others': squares.length - 1 }}>
      {squares.map((square, index) => (
        <p
          key={square}
          className="deed-card"
          style={{ ...deedStyle(board, square), '--share': (index + 0.5) / squares.length }}
        >
          <b>{board.squares[square].name}</b>
          <img src={ART[emblemOf(board, square) ?? 'house']} alt="" />
        </p>
      ))}
    </div>
  );
}

function milestoneBanner(table: Table, milestone: Milestone): ReactNode {
  const { kind, seat, squares } = milestone;
  if (kind === 'estate') {
    const heir = table.owners[squares[0]];
    const line = t(
      '{deeds, plural, one {# deed} other {# deeds}} {to, select, bank {to the bank} other {to {payee}}}.',
      { ...payeeValues(table, heir), deeds: squares.length },
    );
    return (
      <Banner seat={seat} tone="woe" title={t('The estate changes hands')} line={line}>
        <Figure seat={seat} />
        {smallDeeds(table, squares, 'changing-hands')}
        <Figure seat={heir} />
      </Banner>
    );
  }
  return (
    <Banner
      seat={seat}
      tone="joy"
      title={kind === 'hotel' ? t('Grand opening!') : t('A whole group!')}
      line={describeEntry(table, milestone)}
    >
      <Figure seat={seat} />
      {kind === 'hotel' && <i className="bunting" />}
      {kind === 'hotel' ? <img className="rises" src={ART.hotel} alt="" /> : smallDeeds(table, squares)}
    </Banner>
  );
}

function eventBanner({ table, setup }: GameView, event: GameEvent): ReactNode {
  const line = describeEvent(table, event);
  if (event.type === 'jailed') {
    return (
      <Banner seat={event.seat} tone="woe" title={t('Off to jail')} line={line}>
        <Figure seat={event.seat} />
        <i className="bars" />
      </Banner>
    );
  }
  if (event.type === 'left' && event.status === 'bankrupt') {
    return (
      <Banner
        seat={event.seat}
        tone="woe"
        title={t('{name} is out', { name: partyName(table, event.seat) })}
        line={line}
      >
        <Figure seat={event.seat} />
        <b className="stamp">{t('Bankrupt')}</b>
      </Banner>
    );
  }
  if (event.type === 'debtOpened' && isRuinous(event, table))
    return <Ruin charge={event.charge} line={line} />;
  if (event.type === 'gameOver') {
    if (table.players.filter(isInGame).length > 1 && !endsByGoal(setup) && !isPocketMoney(table.rules))
      return <CountUp winners={event.winners} line={line} />;
    return (
      <Banner seat={event.winners[0]} tone="joy" title={t('Victory!')} line={line}>
        <i className="bunting" />
        {event.winners.map((seat) => (
          <div key={seat} className="crowned rises">
            <img className="crown" src={art('crown')} alt="" />
            <Figure seat={seat} />
          </div>
        ))}
      </Banner>
    );
  }
  if (event.type !== 'paid') return null;
  if (event.reason === 'auction') {
    return (
      <Banner seat={event.from} tone="joy" title={t('Sold!')} line={line}>
        <div className="block">
          <img className="hammer" src={art('hammer')} alt="" />
        </div>
        {smallDeeds(table, [event.square])}
        <Figure seat={event.from} />
      </Banner>
    );
  }
  return (
    isHugeRent(event, table) && (
      <Banner seat={event.from} tone="woe" title={t('A ruinous rent')} line={line}>
        <Figure seat={event.from} />
        <b className="banknote">{money(table.board, event.amount)}</b>
        <Figure seat={event.to} />
      </Banner>
    )
  );
}

/** The banner that the beat on show deserves, if any. */
export function bannerOf(view: GameView): ReactNode {
  const { beat, table } = view;
  if (!beat) return null;
  return beat.event.type === 'milestone' ? milestoneBanner(table, beat.event) : eventBanner(view, beat.event);
}
