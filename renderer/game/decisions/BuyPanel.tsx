import { deedAt, money } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { Answer } from '../common/Answer';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/PlayerName';
import { RaiseCash } from './DockButtons';
import { Panel } from './Panel';
import { PanelDeed } from './PanelDeed';
import { SetProgress } from './SetProgress';

export function BuyPanel({ seat, square }: { seat: number; square: number }): ReactNode {
  const { table } = useGame().view;
  const { name, price } = deedAt(table.board, square);
  const { cash } = table.players[seat];
  const buttons = (
    <>
      {cash < price && <RaiseCash needed={price} />}
      <Answer look="primary" action={{ type: 'buy' }}>
        Buy for {money(table.board, price)}
      </Answer>
      <Answer shortcut="N" action={{ type: 'pass' }}>
        Pass
      </Answer>
    </>
  );
  return (
    <Panel title={`Buy ${name}?`} figure={<PanelDeed square={square} />} buttons={buttons} takesFocus>
      <ul className="facts">
        <li>
          <span>
            <PlayerName seat={seat} /> has
          </span>
          <b>{money(table.board, cash)}</b>
        </li>
        <li>
          Price <b>{money(table.board, price)}</b>
        </li>
        <li className={cash < price ? 'loss' : undefined}>
          {cash < price ? 'Short by' : 'Left afterwards'} <b>{money(table.board, Math.abs(cash - price))}</b>
        </li>
      </ul>
      <SetProgress table={table} square={square} seat={seat} />
      <p className="soft">
        If you pass, it {table.rules.auctions ? 'goes to auction' : 'stays with the bank'}.
      </p>
    </Panel>
  );
}
