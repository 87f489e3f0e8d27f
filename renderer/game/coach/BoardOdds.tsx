import { landingOdds, nextRollOdds } from '@property-tycoon/engine/computer';
import { useMemo, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { percent } from '../../../app/shared/words/phrases';
import { styleOf, type Geometry } from '../../board/geometry';
import { oddsBySquare } from '../../board/square-facts';
import { useSetting } from '../../state/app';
import { mix, NAVY, signboardOf } from '../../ui/art/colours';
import { useGame } from '../common/game-context';

const [COLD, WARM, HOT] = ['#bfe3e6', '#f6c945', '#c22a1c'];
const WORTH_SHOWING = 0.005;

/** An average square is warm. One a quarter above or below that is as hot, or as cold, as they come. */
function heatOf(timesAverage: number): string {
  const heat = Math.max(-1, Math.min(1, (timesAverage - 1) * 4));
  return mix(WARM, heat < 0 ? COLD : HOT, Math.abs(heat));
}

/** The heat map or, with the coach on before a roll, where that roll may end. */
export function BoardOdds({ geometry }: { geometry: Geometry }): ReactNode {
  const { table, asking } = useGame().view;
  const [coach, heatMap] = [useSetting('coach'), useSetting('heatMap')];
  const { board, rules } = table;
  const longRun = useMemo(
    () => (heatMap ? oddsBySquare(board, landingOdds(board, rules)) : null),
    [heatMap, board, rules],
  );
  const odds =
    longRun ??
    (coach && !isPocketMoney(rules) && asking !== null && table.decision.kind === 'roll'
      ? nextRollOdds(table, asking)
      : null);
  if (!odds) return null;
  const shown = [...odds.entries()].filter(([, chance]) => longRun || chance >= WORTH_SHOWING);
  return (
    <ul
      aria-label={
        longRun ? t('Heat map: how often a roll ends on each square') : t('Where your next roll may end')
      }
    >
      {shown.map(([square, chance]) => {
        const { fill, ink } = signboardOf(longRun ? heatOf(chance * odds.length) : NAVY);
        const { tokens } = geometry.cells[square];
        return (
          <li key={square} className="square-figure" style={styleOf(tokens)}>
            <span className="unseen">{board.squares[square].name}: </span>
            <b style={{ background: fill, color: ink }}>{percent(chance, longRun ? 1 : 0)}</b>
          </li>
        );
      })}
    </ul>
  );
}
