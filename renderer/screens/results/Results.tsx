import { worthOf, type Table } from '@property-tycoon/engine';
import { isInGame } from '@property-tycoon/engine/rules';
import { ChartLine, Dices, Film, GraduationCap, House } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isLesson, TEACHER } from '../../../app/shared/lesson';
import { DAILY_SEAT, dailyScore } from '../../../app/shared/players/daily';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { describeCredits, seatChangesIn } from '../../../app/shared/seat-changes';
import { listed, money, partyName } from '../../../app/shared/words/phrases';
import { Thumbnail } from '../../board/Thumbnail';
import { useGame } from '../../game/common/game-context';
import { Figure, Speech } from '../../game/common/people';
import { showScreen, tell } from '../../state/app';
import { lookBack } from '../../state/archive';
import { usePlayerAt } from '../../state/players';
import { art } from '../../ui/art/files';
import '../../ui/charts/charts.css';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { DayScore } from '../players/Today';
import { Confetti } from './Confetti';
import { review, useNextStep } from './next-step';
import { Ranking } from './Ranking';
import './results.css';

function endingOf(table: Table, winner: number): string {
  const { targetWorth } = table.rules;
  const rounds = table.round;
  if (table.players.filter(isInGame).length === 1)
    return t('The last one standing, after {rounds, plural, one {# round} other {# rounds}}', { rounds });
  return targetWorth && worthOf(table, winner) >= targetWorth
    ? t('Past the target of {sum}, after {rounds, plural, one {# round} other {# rounds}}', {
        sum: money(table.board, targetWorth),
        rounds,
      })
    : t('The richest after {rounds, plural, one {# round} other {# rounds}}', { rounds });
}

export function Results(): ReactNode {
  const { view, log } = useGame();
  const { table, setup } = view;
  const winners = table.decision.kind === 'over' ? table.decision.winners : [];
  const firstPlayer = usePlayerAt(setup.seats[DAILY_SEAT]);
  const step = useNextStep(view, winners);
  const names = listed(winners.map((seat) => partyName(table, seat)));
  const people = setup.seats.flatMap(({ playedBy }, seat) => (playedBy === 'person' ? [seat] : []));
  const isChilds = isPocketMoney(table.rules);
  const isCelebrated = isChilds || people.length === 0 || people.some((seat) => winners.includes(seat));
  const leave = (
    <Button icon={House} onClick={() => tell('game:leave')}>
      {t('Title screen')}
    </Button>
  );
  const buttons = (
    <>
      {leave}
      <div className="row looking-back">
        {!isChilds && (
          <Button
            look="quiet"
            icon={GraduationCap}
            tip={t('Luck, play and mistakes')}
            onClick={() => review(view)}
          >
            {t('Review')}
          </Button>
        )}
        <Button look="quiet" icon={ChartLine} onClick={() => lookBack('statistics', 'current')}>
          {t('Statistics')}
        </Button>
        <Button look="quiet" icon={Film} onClick={() => lookBack('replay', 'current')}>
          {t('Watch it back')}
        </Button>
      </div>
      <Button tip={t('Choose other players or rules')} onClick={() => showScreen('setup')}>
        {t('New game')}
      </Button>
      {!setup.occasion && (
        <Button
          look={isChilds ? 'primary' : undefined}
          size={isChilds ? 'large' : undefined}
          icon={isChilds ? Dices : undefined}
          tip={t('The same players and rules, with new dice')}
          onClick={() => tell('game:again')}
        >
          {t('Rematch')}
        </Button>
      )}
    </>
  );
  return (
    <Page scenic title={t('Results')} buttons={isLesson(setup) ? leave : buttons}>
      <section className="outcome" tabIndex={0} aria-label={t('The winner and the ranking')}>
        <div className={`winner sunburst framed${isCelebrated ? ' celebrated' : ''}`}>
          <div className="row">
            {winners.map((seat) => (
              <Figure key={seat} seat={seat} />
            ))}
          </div>
          <div className="proclamation">
            <h2>
              {t('{count, plural, =1 {{names} wins!} other {{names} share the win!}}', {
                names,
                count: winners.length,
              })}
            </h2>
            <p>{endingOf(table, winners[0])}</p>
            {describeCredits(setup.seats, seatChangesIn(log), table.round).map((line) => (
              <p key={line} className="credit">
                {line}
              </p>
            ))}
            {isChilds && <p>{t('Well played, everyone!')}</p>}
          </div>
          <img className="cup" src={art('guide/aim')} alt="" />
        </div>
        <div className="podium sheet">
          <Ranking winners={winners} />
          <div className="final-board" role="img" aria-label={t('The board as the game ended')}>
            <Thumbnail large table={table} setup={setup} />
          </div>
          <div className="next-step row" role="status">
            {setup.occasion?.kind === 'daily' && (
              <DayScore date={setup.occasion.date} player={firstPlayer} latest={dailyScore(table)} />
            )}
            {step && (
              <>
                {isLesson(setup) && setup.seats[TEACHER].playedBy !== 'person' ? (
                  <Speech seat={TEACHER}>{step.reason}</Speech>
                ) : (
                  <p>{step.reason}</p>
                )}
                <Button look="primary" size="large" onClick={step.take}>
                  {step.name}
                </Button>
              </>
            )}
          </div>
        </div>
      </section>
      {isCelebrated && <Confetti />}
    </Page>
  );
}
