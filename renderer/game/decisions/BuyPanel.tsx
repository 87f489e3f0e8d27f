import { deedAt } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isolated, money } from '../../../app/shared/words/phrases';
import { rich } from '../../ui/rich';
import { Answer } from '../common/Answer';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/PlayerName';
import { RaiseCash } from './DockButtons';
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
