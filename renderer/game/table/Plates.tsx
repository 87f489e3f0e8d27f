import {
  BANK,
  countBuildings,
  HOTEL_STOCK,
  HOUSE_STOCK,
  isLastRound,
  POT,
  money,
} from '@property-tycoon/engine/internal';
import { Clock, Coins, Hourglass, Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '../common/game-context';
import { Countdown } from './Countdown';

/** The bank, the clocks and the pot, along the top of the poster. */
export function Plates(): ReactNode {
  const { table, gameMsLeft, decisionMsLeft } = useGame().view;
  const isLast = isLastRound(table);
  const { roundLimit, targetWorth } = table.rules;
  const { houses, hotels } = countBuildings(table);
  return (
    <div className="plates">
      <p className="plate" data-party={BANK}>
        <Landmark aria-hidden /> Bank
        {table.rules.limitedBuildings && `: ${HOUSE_STOCK - houses} houses, ${HOTEL_STOCK - hotels} hotels`}
      </p>
      {decisionMsLeft !== null && (
        <Countdown name="Time to decide" msLeft={decisionMsLeft}>
          <Hourglass aria-hidden /> <span className="plate-caption">Decide in</span>
        </Countdown>
      )}
      {isLast && <p className="plate urgent">Last round</p>}
      {!isLast && gameMsLeft !== null && (
        <Countdown name="The game’s time" msLeft={gameMsLeft}>
          <Clock aria-hidden /> <span className="plate-caption">Time left</span>
        </Countdown>
      )}
      {!isLast && gameMsLeft === null && decisionMsLeft === null && (
        <p className="plate">
          Round {table.round}
          {roundLimit ? ` of ${roundLimit}` : ''}
          {targetWorth ? ` · first to ${money(table.board, targetWorth)}` : ''}
        </p>
      )}
      {table.rules.freeParking !== 'none' && (
        <p className="plate" data-party={POT}>
          <Coins aria-hidden /> Pot {money(table.board, table.pot)}
        </p>
      )}
    </div>
  );
}
