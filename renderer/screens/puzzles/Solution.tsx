import type { Action, Table } from '@property-tycoon/engine';
import { causeOfAnswer, outcomeOf } from '@property-tycoon/engine/analysis';
import { Check, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Puzzle } from '../../../app/shared/puzzles/puzzle';
import { reasonsFor } from '../../../app/shared/puzzles/reasons';
import { describeCause } from '../../../app/shared/words/causes';
import { money, partyName, percent } from '../../../app/shared/words/phrases';
import { describeAnswer, isDeal, nameOfAnswer } from '../../../app/shared/puzzles/answers';
import { GameButton } from '../../game/common/Answer';
import { Panel } from '../../game/decisions/Panel';

/** A bid is only the first of several, and the board shows where they end. */
function endOfAuction(table: Table, answer: Action[]): string | undefined {
  const sale = outcomeOf(table, answer).events.find(
    (event) => event.type === 'paid' && event.reason === 'auction',
  );
  if (sale?.type !== 'paid') return undefined;
  const values = { name: partyName(table, sale.from), sum: money(table.board, sale.amount) };
  return sale.from === table.decision.seat
    ? t('You would win the auction at {sum}.', values)
    : t('{name} would win the auction at {sum}.', values);
}

/** By answer. A player's own mistake may be of a kind that only the review has words for, such as leaving jail. */
function explanationsOf(puzzle: Puzzle): (string | undefined)[] {
  const sentences = puzzle.answers.map((answer) => endOfAuction(puzzle.table, answer));
  for (const { told, other, reason } of reasonsFor(puzzle)) {
    const wrong = told === puzzle.right ? other : told;
    if (reason) sentences[told] = reason.sentence;
    else sentences[wrong] = describeCause(puzzle.table, causeOfAnswer(puzzle, wrong));
  }
  return sentences;
}

interface SolutionProps {
  puzzle: Puzzle;
  given: number;
  /** The answer whose outcome is on the board. */
  shown: number;
  onShow: (answer: number) => void;
  onNext: () => void;
}

/** The answers, from the best to the worst. */
export function Solution({ puzzle, given, shown, onShow, onNext }: SolutionProps): ReactNode {
  const { table, answers, right, chances } = puzzle;
  const isRight = given === right;
  const sentences = useMemo(() => explanationsOf(puzzle), [puzzle]);
  const labelOf = (answer: number): string => {
    const [name, plan] = [nameOfAnswer(puzzle, answer), describeAnswer(table, answers[answer])];
    if (!answers.some(isDeal)) return plan;
    if (!isDeal(answers[answer])) return name;
    return answers.length > 2 ? `${name} · ${plan}` : plan;
  };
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
      {[...answers.keys()]
        .sort((one, other) => chances[other] - chances[one])
        .map((answer) => (
          <button
            key={answer}
            type="button"
            className={answer === right ? 'solution right' : 'solution'}
            aria-pressed={answer === shown}
            onClick={() => onShow(answer)}
          >
            <span className="upshot">
              {answer === right ? <Check aria-label={t('The best move')} /> : <X aria-hidden />}
              <b>{t('{chance} to win', { chance: percent(chances[answer], 0) })}</b>{' '}
              {answer === given && <span className="soft">{t('Your answer')}</span>}
            </span>{' '}
            <b>{labelOf(answer)}</b> {sentences[answer]}
          </button>
        ))}
    </Panel>
  );
}
