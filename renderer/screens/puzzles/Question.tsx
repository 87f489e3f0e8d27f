import type { Action, Table } from '@property-tycoon/engine';
import { squareForSale } from '@property-tycoon/engine/analysis';
import type { ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import type { Puzzle, Theme } from '../../../app/shared/puzzles/puzzle';
import { money, partyName, placeName } from '../../../app/shared/words/phrases';
import { isDeal, nameOfAnswer } from '../../../app/shared/puzzles/answers';
import { GameButton } from '../../game/common/Answer';
import { PlayerName } from '../../game/common/people';
import { OfferSides } from '../../game/decisions/OfferPanel';
import { Panel } from '../../game/decisions/Panel';
import { SetProgress } from '../../game/decisions/SetProgress';
import { rich } from '../../ui/rich';

const KEYS = ['firstAnswer', 'secondAnswer', 'thirdAnswer'] as const;

const TIPS: Record<Theme | 'own', Phrase> = {
  offer: phrase('Forget the list prices. Who could build afterwards, with cash and mortgages?'),
  deal: phrase('Each partner would agree to these terms. You may make one deal, or none.'),
  buy: phrase('What would your rivals bid for it, and what else could your cash do?'),
  bid: phrase('Weigh what it is worth to you, and what it is worth to whoever would get it.'),
  build: phrase('Where will the rents rise most, and what must you get past meanwhile?'),
  own: phrase('From one of your own games'),
};

function titleOf({ table, answers }: Puzzle): string {
  const { decision, board } = table;
  if (decision.kind === 'trade')
    return t('{name} makes you an offer', { name: partyName(table, decision.offer.from) });
  if (decision.kind === 'buy') return t('Buy {place}?', { place: placeName(board, decision.square) });
  if (decision.kind === 'bid')
    return t('Auction: {place}', { place: placeName(board, decision.auction.square) });
  if (decision.kind === 'debt')
    return t('You owe {sum}. What now?', { sum: money(board, decision.charge.amount) });
  return answers.some(isDeal) ? t('Is there a deal worth making?') : t('What is your best move?');
}

/** Who could bid, and with what, is the heart of a sale. */
function Sale({ table, seat, square }: { table: Table; seat: number; square: number }): ReactNode {
  const { decision, board, players, departed, rules } = table;
  const auction = decision.kind === 'bid' ? decision.auction : undefined;
  const bidders = [...players.keys()].filter(
    (one) => auction?.bidders.includes(one) ?? !departed.includes(one),
  );
  return (
    <>
      {auction && (
        <p className="high-bid">
          <span>
            {auction.highBidder === null
              ? t('No bids yet')
              : rich('{name} leads with <b>{sum}</b>', {
                  name: <PlayerName seat={auction.highBidder} />,
                  sum: money(board, auction.highBid),
                })}
          </span>
        </p>
      )}
      <ul className="facts">
        {bidders.map((bidder) => (
          <li key={bidder}>
            <span>{rich('{name} has', { name: <PlayerName seat={bidder} /> }, 'before a sum of cash')}</span>
            <b>{money(board, players[bidder].cash)}</b>
          </li>
        ))}
      </ul>
      <SetProgress square={square} seat={seat} />
      {!auction && (
        <p className="soft">
          {rules.auctions ? t('If you pass, it goes to auction.') : t('If you pass, it stays with the bank.')}
        </p>
      )}
    </>
  );
}

interface QuestionProps {
  puzzle: Puzzle;
  seat: number;
  onAnswer: (answer: number) => void;
  /** Told which answer the pointer or the focus is on. */
  onPoint: (answer: number | null) => void;
}

export function Question({ puzzle, seat, onAnswer, onPoint }: QuestionProps): ReactNode {
  const { table, answers } = puzzle;
  const { decision } = table;
  const square = squareForSale(table);
  const deals = answers.filter(isDeal);
  const termsOf = (answer: Action[], index: number): ReactNode => {
    const offer = answer[answer.length - 1];
    if (offer.type !== 'offer') return null;
    const { to, give, get } = offer;
    return (
      <div key={index}>
        {(deals.length > 1 || decision.kind === 'trade') && <h3>{nameOfAnswer(puzzle, index)}</h3>}
        <OfferSides offer={{ from: to, to: seat, give: get, get: give }} />
      </div>
    );
  };
  const buttons = answers.map((_, index) => (
    <GameButton
      key={index}
      command={KEYS[index]}
      onClick={() => onAnswer(index)}
      // A pointer that merely rests where an answer appears is not pointing at it.
      onPointerMove={() => onPoint(index)}
      onPointerLeave={() => onPoint(null)}
      onFocus={() => onPoint(index)}
      onBlur={() => onPoint(null)}
    >
      {nameOfAnswer(puzzle, index)}
    </GameButton>
  ));
  return (
    <Panel
      look={square === undefined ? 'wide' : undefined}
      title={titleOf(puzzle)}
      headline={<p className="tip">{TIPS[puzzle.theme ?? 'own']()}</p>}
      deed={square}
      buttons={buttons}
      takesFocus
    >
      {decision.kind === 'trade' && <OfferSides offer={decision.offer} />}
      {square !== undefined && <Sale table={table} seat={seat} square={square} />}
      {deals.length > 0 && <div className="deals stack">{answers.map(termsOf)}</div>}
      {decision.kind !== 'trade' && square === undefined && deals.length === 0 && (
        <p>
          {t('You have {sum} in hand. Point at an answer to see it on the board.', {
            sum: money(table.board, table.players[seat].cash),
          })}
        </p>
      )}
    </Panel>
  );
}
