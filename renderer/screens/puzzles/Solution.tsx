import { Check, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Puzzle } from '../../../app/shared/puzzles/puzzle';
import { describeAnswer, explainAnswer, isDeal, nameOfAnswer } from '../../../app/shared/words/puzzles';
import { GameButton } from '../../game/common/Answer';
import { Panel } from '../../game/decisions/Panel';

interface SolutionProps {
  puzzle: Puzzle;
  given: number;
  /** The answer whose outcome is on the board. */
  shown: number;
  onShow: (answer: number) => void;
  onNext: () => void;
}

/** The answer given, then the right one, and then the rest. */
export function Solution({ puzzle, given, shown, onShow, onNext }: SolutionProps): ReactNode {
  const { table, answers, right, costs } = puzzle;
  const isRight = given === right;
  const wrong = isRight ? puzzle.wrong : given;
  const reasons = useMemo(
    () => puzzle.answers.map((_, answer) => explainAnswer(puzzle, answer, wrong)),
    [puzzle, wrong],
  );
  const labelOf = (answer: number): string =>
    answers.some(isDeal) && !isDeal(answers[answer])
      ? nameOfAnswer(puzzle, answer)
      : describeAnswer(table, answers[answer]);
  const title = (
    <span className={isRight ? 'gain' : 'loss'}>{isRight ? t('Solved!') : t('Not this time')}</span>
  );
  const buttons = (
    <>
      <p className="verdict soft">
        {isRight ? t('Press an answer to see it on the board.') : t('This one will come back.')}
      </p>
      <GameButton look="primary" command="proceed" onClick={onNext}>
        {t('Next puzzle')}
      </GameButton>
    </>
  );
  return (
    <Panel look="wide" title={title} buttons={buttons} takesFocus>
      {[...new Set([given, right, wrong, ...answers.keys()])].map((answer) => (
        <button
          key={answer}
          type="button"
          className={answer === right ? 'solution right' : 'solution'}
          aria-pressed={answer === shown}
          onClick={() => onShow(answer)}
        >
          {answer === right ? <Check aria-hidden /> : <X aria-hidden />}
          <span className="upshot">
            {answer === given && <span className="soft">{t('Your answer')}</span>}{' '}
            <b>
              {answer === right
                ? t('The best move')
                : t('{count, plural, one {# point} other {# points}} less likely to win', {
                    count: Math.round(100 * costs[answer]),
                  })}
            </b>
          </span>{' '}
          <b>{labelOf(answer)}</b> <span>{reasons[answer]}</span>
        </button>
      ))}
    </Panel>
  );
}
