import { useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { isolated, money, quoteCard } from '../../../app/shared/words/phrases';
import { CardFace } from '../../board/CardFace';
import { useAppearance } from '../../state/appearance';
import { rich } from '../../ui/rich';
import { Answer, Continue } from '../common/Answer';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/PlayerName';
import './card.css';
import { Panel } from './Panel';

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
