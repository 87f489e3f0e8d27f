import { BANK, POT } from '@property-tycoon/engine';
import { countBuildings, HOTEL_STOCK, HOUSE_STOCK, isLastRound } from '@property-tycoon/engine/rules';
import { Clock, Coins, Hourglass, Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { useGame } from '../common/game-context';
import { Countdown } from './Countdown';

/** The bank, the clocks and the pot, along the top of the poster. */
export function Plates(): ReactNode {
  const { table, gameMsLeft, decisionMsLeft } = useGame().view;
  const isLast = isLastRound(table);
  const { roundLimit, targetWorth } = table.rules;
  const { round } = table;
  const { houses, hotels } = countBuildings(table);
  return (
    <div className="plates">
      <p className="plate" data-party={BANK}>
        <Landmark aria-hidden />{' '}
        {table.rules.limitedBuildings
          ? t(
              'Bank: {houses, plural, one {# house} other {# houses}}, {hotels, plural, one {# hotel} other {# hotels}}',
              { houses: HOUSE_STOCK - houses, hotels: HOTEL_STOCK - hotels },
            )
          : t('Bank')}
      </p>
      {decisionMsLeft !== null && (
        <Countdown
          name={t('Time to decide')}
          warning={t('Time to decide is nearly up.')}
          msLeft={decisionMsLeft}
        >
          <Hourglass aria-hidden /> <span className="plate-caption">{t('Decide in')}</span>
        </Countdown>
      )}
      {isLast && <p className="plate urgent">{t('Last round')}</p>}
      {!isLast && gameMsLeft !== null && (
        <Countdown
          name={t('The game’s time')}
          warning={t('The game’s time is nearly up.')}
          msLeft={gameMsLeft}
        >
          <Clock aria-hidden /> <span className="plate-caption">{t('Time left')}</span>
        </Countdown>
      )}
      {!isLast && gameMsLeft === null && decisionMsLeft === null && (
        <p className="plate">
          {roundLimit
            ? t('Round {round} of {roundLimit}', { round, roundLimit })
            : t('Round {round}', { round })}
          {targetWorth ? ` · ${t('first to {sum}', { sum: money(table.board, targetWorth) })}` : ''}
        </p>
      )}
      {table.rules.freeParking !== 'none' && (
        <p className="plate" data-party={POT}>
          <Coins aria-hidden /> {t('Pot {sum}', { sum: money(table.board, table.pot) })}
        </p>
      )}
    </div>
  );
}
