import { isInGame, leastBid, mayBid, money, signOf, type Auction } from '@property-tycoon/engine/internal';
import type { KeyboardEvent, ReactNode } from 'react';
import type { AuctionView } from '../../../app/shared/view';
import { act, send } from '../../state/game';
import { Button } from '../../ui/controls/Button';
import { TextField } from '../../ui/controls/fields';
import { focusOnMount, scrollIntoView } from '../../ui/controls/focus';
import { parseWhole } from '../../ui/controls/whole-number';
import { Answer, GameButton } from '../common/Answer';
import { whyNot } from '../common/commands';
import { peopleIn, useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import { PlayerName } from '../common/PlayerName';
import './auction.css';
import { RaiseCash } from './DockButtons';
import { Panel } from './Panel';
import { PanelDeed } from './PanelDeed';
import { SetProgress } from './SetProgress';

/** The least bid, and two round sums well above it. */
function quickBids(least: number): number[] {
  return [least, ...[40, 90].map((jump) => Math.round((least + jump) / 10) * 10)];
}

function Bidding({ auction }: { auction: Auction }): ReactNode {
  const { view } = useGame();
  const typed = usePanels(({ typedBid }) => typedBid);
  const least = leastBid(view.table, auction);
  const amount = parseWhole(typed, view.table.board);
  const whyNotTyped = amount === null ? 'Type a whole number first.' : whyNot(view, { type: 'bid', amount });
  const bidTyped = (): void => {
    if (amount !== null && !whyNotTyped) act(view, { type: 'bid', amount });
  };
  const bidOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    bidTyped();
  };
  return (
    <div
      className="stack"
      role="group"
      aria-label={`${view.table.players[auction.bidders[0]].name} to bid`}
      tabIndex={-1}
      ref={focusOnMount}
    >
      {typed !== '' && whyNotTyped && (
        <p className="problem" role="alert">
          {whyNotTyped}
        </p>
      )}
      <div className="row">
        <TextField
          numeric
          label="Amount"
          placeholder={signOf(view.table.board)}
          value={typed}
          onChange={(typedBid) => usePanels.setState({ typedBid })}
          onKeyDown={bidOnEnter}
        />
        <GameButton whyNot={whyNotTyped} onPress={bidTyped}>
          Bid
        </GameButton>
        <GameButton
          whyNot={whyNotTyped}
          tip="Bids the least allowed each time, as far as this amount."
          onPress={() => send({ type: 'BID_UP_TO', prompt: view.prompt, limit: amount ?? 0 })}
        >
          Bid for me up to
        </GameButton>
      </div>
      <div className="row">
        {quickBids(least)
          .filter((sum) => sum === least || sum <= view.table.players[auction.bidders[0]].cash)
          .map((sum) => (
            <Answer
              key={sum}
              look="primary"
              action={{ type: 'bid', amount: sum }}
              aria-label={`Bid ${money(view.table.board, sum)}`}
            >
              {sum === least && 'Bid '}
              {money(view.table.board, sum)}
            </Answer>
          ))}
        <RaiseCash needed={least} />
        <Answer shortcut="N" action={{ type: 'pass' }}>
          Pass
        </Answer>
      </div>
    </div>
  );
}

function StandingBid({ seat, limit }: { seat: number; limit: number }): ReactNode {
  const { board, players } = useGame().view.table;
  const { name } = players[seat];
  return (
    <p className="standing-bid row">
      <span>
        Bidding for <bdi>{name}</bdi>, up to {money(board, limit)}
      </span>
      <Button
        size="small"
        aria-label={`Stop bidding for ${name}`}
        onClick={() => send({ type: 'STOP_BIDDING', seat })}
      >
        Stop
      </Button>
    </p>
  );
}

export function AuctionPanel({
  auction: { square, bids, out, leader, outcome },
}: {
  auction: AuctionView;
}): ReactNode {
  const { view } = useGame();
  const { table, asking } = view;
  const { decision, players } = table;
  const bidders = [...players.keys()].filter((seat) => isInGame(players[seat]) && mayBid(table, seat));
  const high = leader === null ? null : money(table.board, bids[leader] ?? 0);
  const standingOf = (seat: number): string => {
    const bid = bids[seat];
    if (seat === asking) return 'To bid';
    if (out.includes(seat)) return 'Out';
    return bid === undefined ? '' : money(table.board, bid);
  };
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
      title={outcome === 'unsold' ? 'No bids' : `Auction: ${table.board.squares[square].name}`}

      aside={
        leader !== null &&
        !outcome && (
          <b className="high-bid">
            <PlayerName seat={leader} /> leads with {high}
          </b>
        )
      }
      figure={<PanelDeed square={square} />}
      buttons={bidding}
    >
      <ul className="bidders" aria-label="Bidders">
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
            <b>{standingOf(seat)}</b>
          </li>
        ))}
      </ul>
      {reader !== undefined && !outcome && <SetProgress table={table} square={square} seat={reader} />}
    </Panel>
  );
}
