import { ranking, type Table } from '@property-tycoon/engine';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { money } from '../../../app/shared/words/phrases';
import { useGame } from '../common/game-context';
import './score.css';

export function endsByWorth({ table: { rules, timeUp }, setup }: Pick<GameView, 'table' | 'setup'>): boolean {
  return Boolean(
    timeUp || setup.minutes || rules.roundLimit || rules.targetWorth || rules.endAtFirstBankruptcy,
  );
}

/** A deal's deeds are shown moving before its cash, but its worth is all one. */
function withDealPaid({ table, beat }: GameView): Table {
  if (beat?.event.type !== 'traded') return table;
  const { from, to, give, get } = beat.event.offer;
  const gains = { [from]: get.cash - give.cash, [to]: give.cash - get.cash };
  return {
    ...table,
    players: table.players.map((player, seat) => ({ ...player, cash: player.cash + (gains[seat] ?? 0) })),
  };
}

/** A player's worth, on a bar that runs to the target, or else to the leader's. */
export function Score({ seat }: { seat: number }): ReactNode {
  const { view } = useGame();
  const { table } = view;
  const standings = ranking(withDealPaid(view));
  const { worth, place } = standings.find((standing) => standing.seat === seat)!;
  const leads = place === 1 && standings[1].place > 1;
  const share = worth / Math.max(1, standings[0].worth, table.rules.targetWorth ?? 0);
  return (
    <p className="score abreast" style={{ '--share': share }}>
      <span>{t('Worth')}</span>
      {leads && <Crown role="img" aria-hidden={false} aria-label={t('In the lead')} />}
      <b>{money(table.board, worth)}</b>
    </p>
  );
}
