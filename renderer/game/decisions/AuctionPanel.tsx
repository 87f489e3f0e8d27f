import { isInGame, leastBid, mayBid, signOf, type Auction } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { AuctionView } from '../../../app/shared/view';
import { money, partyName, placeName } from '../../../app/shared/words/phrases';
import { act, send } from '../../state/game';
import { Button } from '../../ui/controls/Button';
import { scrollIntoView } from '../../ui/controls/focus';
import { SumField } from '../../ui/controls/SumField';
import { parseWhole } from '../../ui/controls/whole-number';
import { rich } from '../../ui/rich';
import { Answer, GameButton, RaiseCash, useDecisionFocus } from '../common/Answer';
import { peopleIn, useGame } from '../common/game-context';
import { whyNot } from '../common/moves';
import { usePanels } from '../common/panels';
import { PlayerName } from '../common/people';
import './auction.css';
import { Panel } from './Panel';
import { SetProgress } from './SetProgress';

const HIGH_BID_ID = 'high-bid';
const CASH_ID = 'bidder-cash';

/** The least bid, and two round sums well above it. */
function quickBids(least: number): number[] {
  return [least, ...[40, 90].map((jump) => Math.round((least + jump) / 10) * 10)];
}

function Bidding({ auction }: { auction: Auction }): ReactNode {
  const { view } = useGame();
  const typed = usePanels(({ typedBid }) => typedBid);
  const ref = useDecisionFocus<HTMLDivElement>();
  const least = leastBid(view.table, auction);
  const amount = parseWhole(typed, view.table.board);
  const whyNotTyped =
    amount === null ? t('Type a whole number first.') : whyNot(view, { type: 'bid', amount });
  const bidTyped = (): void => {
    if (amount !== null && !whyNotTyped) act(view, { type: 'bid', amount });
  };
  const bidOf = (sum: number): string => t('Bid {sum}', { sum: money(view.table.board, sum) });
  return (
    <div
      className="stack"
      role="group"
      aria-label={t('{name} to bid', { name: partyName(view.table, auction.bidders[0]) })}
      aria-describedby={`${HIGH_BID_ID} ${CASH_ID}`}
      tabIndex={-1}
      ref={ref}
    >
      {typed !== '' && whyNotTyped && (
        <p className="problem" role="alert">
          {whyNotTyped}
        </p>
      )}
      <div className="row">
        <SumField
          board={view.table.board}
          least={least}
          most={view.table.players[auction.bidders[0]].cash}
          label={t('Amount')}
          placeholder={signOf(view.table.board)}
          value={typed}
          onChange={(typedBid) => usePanels.setState({ typedBid })}
          onEnter={bidTyped}
        />
        <GameButton whyNot={whyNotTyped} onClick={bidTyped}>
          {t('Bid', {}, 'button')}
        </GameButton>
        <GameButton
          whyNot={whyNotTyped}
          tip={t('Bids for you, the least allowed each time, until the amount that you typed is reached.')}
          onClick={() => send({ type: 'BID_UP_TO', prompt: view.prompt, limit: amount ?? 0 })}
        >
          {amount === null ? t('Bid up to…') : t('Bid up to {sum}', { sum: money(view.table.board, amount) })}
        </GameButton>
      </div>
      <div className="row">
        {quickBids(least)
          .filter((sum) => sum === least || sum <= view.table.players[auction.bidders[0]].cash)
          .map((sum) => (
            <Answer
              key={sum}
              look={sum === least ? 'primary' : undefined}
              action={{ type: 'bid', amount: sum }}
              aria-label={bidOf(sum)}
            >
              {sum === least ? bidOf(sum) : money(view.table.board, sum)}
            </Answer>
          ))}
        <RaiseCash needed={least} />
        <Answer command="pass" action={{ type: 'pass' }}>
          {t('Pass', {}, 'decline to buy or bid')}
        </Answer>
      </div>
    </div>
  );
}

function StandingBid({ seat, limit }: { seat: number; limit: number }): ReactNode {
  const { table } = useGame().view;
  const name = partyName(table, seat);
  return (
    <p className="standing-bid row">
      <span>{t('Bidding for {name}, up to {sum}', { name, sum: money(table.board, limit) })}</span>
      <Button
        size="small"
        aria-label={t('Stop bidding for {name}', { name })}
        onClick={() => send({ type: 'STOP_BIDDING', seat })}
      >
        {t('Stop', {}, 'bidding')}
      </Button>
    </p>
  );
}

export function AuctionPanel({ square, bids, out, leader, outcome }: AuctionView): ReactNode {
  const { view } = useGame();
  const { table, asking } = view;
  const { decision, players } = table;
  const bidders = [...players.keys()].filter((seat) => isInGame(players[seat]) && mayBid(table, seat));
  const captionOf = (seat: number): string => {
    const bid = bids[seat];
    if (seat === asking) return t('To bid', {}, 'a bidder who is next');
    if (out.includes(seat)) return t('Out', {}, 'of an auction');
    return bid === undefined ? '' : money(table.board, bid);
  };
  const lead =
    leader === null
      ? t('No bids yet')
      : rich('{name} leads with <b>{sum}</b>', {
          name: <PlayerName seat={leader} />,
          sum: money(table.board, bids[leader] ?? 0),
        });
  const reader = asking ?? peopleIn(view).at(0);
  const bidding = (
    <div className="bidding stack">
      {view.bidLimits.map(
        (limit, seat) =>
          limit !== null &&
          !outcome &&
          !out.includes(seat) && <StandingBid key={seat} seat={seat} limit={limit} />,
      )}
      {asking !== null && decision.kind === 'bid' && <Bidding key={asking} auction={decision.auction} />}
    </div>
  );
  return (
    <Panel
      title={
        outcome === 'unsold' ? t('No bids') : t('Auction: {place}', { place: placeName(table.board, square) })
      }
      headline={
        !outcome && (
          <p className={leader === null ? 'high-bid none' : 'high-bid'} id={HIGH_BID_ID}>
            <span>{lead}</span>
          </p>
        )
      }
      aside={
        asking !== null && (
          <p className="bidder-cash" id={CASH_ID}>
            {t('Cash {sum}', { sum: money(table.board, players[asking].cash) })}
          </p>
        )
      }
      deed={square}
      buttons={bidding}
    >
      <ul className="bidders" aria-label={t('Bidders')}>
        {bidders.map((seat) => (
          <li
            key={seat}
            className={seat === leader ? 'leading' : out.includes(seat) ? 'gone' : undefined}
            aria-current={seat === asking}
            ref={seat === asking ? scrollIntoView : undefined}
          >
            <span>
              <PlayerName seat={seat} />
            </span>
            <b>{captionOf(seat)}</b>
          </li>
        ))}
      </ul>
      {reader !== undefined && !outcome && <SetProgress square={square} seat={reader} />}
    </Panel>
  );
}
