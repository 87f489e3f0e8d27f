// The short questions: a deed to buy, a card, and jail.

import { bailOf, deedAt, ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from '@property-tycoon/engine/rules';
import { useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { isolated, money, quoteCard } from '../../../app/shared/words/phrases';
import { CardFace } from '../../board/CardFace';
import { useAppearance } from '../../state/appearance';
import { Piece } from '../../ui/art/tokens';
import { rich } from '../../ui/rich';
import { Answer, Continue, RaiseCash, Trade } from '../common/Answer';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/people';
import { Panel } from './Panel';
import { SetProgress } from './SetProgress';

export function BuyPanel({ seat, square }: { seat: number; square: number }): ReactNode {
  const { table } = useGame().view;
  const { name, price } = deedAt(table.board, square);
  const { cash } = table.players[seat];
  const buttons = (
    <>
      {cash < price && <RaiseCash needed={price} />}
      <Answer look="primary" action={{ type: 'buy' }}>
        {t('Buy for {sum}', { sum: money(table.board, price) })}
      </Answer>
      <Answer command="pass" action={{ type: 'pass' }}>
        {t('Pass', {}, 'decline to buy or bid')}
      </Answer>
    </>
  );
  return (
    <Panel title={t('Buy {place}?', { place: isolated(name) })} deed={square} buttons={buttons} takesFocus>
      <ul className="facts">
        <li>
          <span>{rich('{name} has', { name: <PlayerName seat={seat} /> }, 'before a sum of cash')}</span>
          <b>{money(table.board, cash)}</b>
        </li>
        <li>
          {t('Price')} <b>{money(table.board, price)}</b>
        </li>
        <li className={cash < price ? 'loss' : undefined}>
          {cash < price ? t('Short by') : t('Left afterwards')}{' '}
          <b>{money(table.board, Math.abs(cash - price))}</b>
        </li>
      </ul>
      <SetProgress square={square} seat={seat} />
      <p className="soft">
        {table.rules.auctions
          ? t('If you pass, it goes to auction.')
          : t('If you pass, it stays with the bank.')}
      </p>
    </Panel>
  );
}

/** The card grows with the text size only while it and its buttons fit the board. */
const WINDOW_IN_CARD_EMS = 38;

/** A drawn card, and the choice that it offers if it is a fine or another card. */
export function CardPanel({ seat, deck, card }: NonNullable<GameView['card']>): ReactNode {
  const { view } = useGame();
  const { board, decision } = view.table;
  const em = useAppearance(({ rem }) => Math.min(rem, Math.floor(innerHeight / WINDOW_IN_CARD_EMS)));
  const [turnMs] = useState(view.stage === 'CARD_DRAW' ? (view.beat?.ms ?? 0) : 0);
  const choice = view.asking !== null && decision.kind === 'choice' ? decision : null;
  const buttons = choice ? (
    <>
      <Answer command="payFine" action={{ type: 'pay' }}>
        {t('Pay the {sum} fine', { sum: money(board, choice.amount) })}
      </Answer>
      <Answer command="draw" action={{ type: 'draw' }}>
        {t('Draw {deck}', { deck: isolated(board.deckNames[choice.deck]) })}
      </Answer>
    </>
  ) : (
    (view.setup.seats[seat].playedBy === 'person' || view.beat?.held) && <Continue />
  );
  return (
    <Panel
      look="notice"
      title={rich('{name} draws a card', { name: <PlayerName seat={seat} /> })}
      buttons={buttons}
      takesFocus={choice !== null}
    >
      <div className="card-turning" style={{ '--turn-ms': `${turnMs}ms` }}>
        {turnMs > 0 && <CardFace {...{ board, deck, card, em }} side="back" />}
        <CardFace {...{ board, deck, card, em }} side="front" />
      </div>
      <p className="unseen">
        {board.deckNames[deck]}: {quoteCard(board.decks[deck][card], board)}
      </p>
    </Panel>
  );
}

/** `news` is what was skipped on the way here. It takes the picture's place. */
export function JailPanel({ seat, news }: { seat: number; news: ReactNode }): ReactNode {
  const { table, setup } = useGame().view;
  const { board, rules, players } = table;
  const cramped = useAppearance((appearance) => appearance.cramped);
  const waits = rules.jail === 'wait';
  const hasCard = players[seat].jailCards.length > 0;
  const buttons = (
    <>
      <RaiseCash needed={hasCard ? 0 : bailOf(board)} />
      {cramped && <Trade />}
      <Answer look={hasCard ? 'primary' : undefined} action={{ type: 'card' }}>
        {t('Use jail card')}
      </Answer>
      <Answer look={hasCard ? undefined : 'primary'} action={{ type: 'pay' }}>
        {t('Pay {sum} bail', { sum: money(board, bailOf(board)) })}
      </Answer>
      <Answer command="stayInJail" action={{ type: waits ? 'stay' : 'roll' }}>
        {waits ? t('Stay in jail') : t('Roll for a double')}
      </Answer>
    </>
  );
  return (
    <Panel
      look="notice"
      title={rich('{name} is in jail', { name: <PlayerName seat={seat} /> })}
      buttons={buttons}
      takesFocus
    >
      {!news && (
        <div className="cell">
          <Piece token={setup.seats[seat].token} />
          <i className="piece-bars" />
        </div>
      )}
      <p>
        {waits
          ? t('Leave now, or stay and miss {turns, plural, one {# turn} other {# turns}}.', {
              turns: TURNS_MISSED_IN_JAIL,
            })
          : t('This is try {attempt} of {most} for a double. If the last one misses, you pay the bail.', {
              attempt: players[seat].jailTurns + 1,
              most: ROLLS_ALLOWED_IN_JAIL,
            })}{' '}
        {!rules.activeInJail && t('Prisoners collect no rent and cannot bid.')}
      </p>
      {news}
    </Panel>
  );
}
