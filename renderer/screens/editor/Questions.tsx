import { MAX_MONEY } from '@property-tycoon/engine/rules';
import { useState, type ReactNode } from 'react';
import { tidyText } from '../../../app/shared/boards/names';
import type { Answers, Question } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Select, TextField } from '../../ui/controls/fields';
import { parseWhole, rangeProblem } from '../../ui/controls/whole-number';
import { nameProblem } from './Field';
import './import.css';
import { Message } from './Message';

interface QuestionsProps {
  questions: Question[];
  onAnswer: (answers: Answers) => void;
  onClose: () => void;
  /** Another button. */
  children: ReactNode;
}

const answerTo = ({ least }: Question, typed: string): string =>
  least === undefined ? tidyText(typed) : String(parseWhole(typed) ?? '');

function problemWith(question: Question, typed: string): string | null {
  if (question.choices || typed === '') return null;
  return question.least === undefined
    ? nameProblem(typed, [])
    : rangeProblem(answerTo(question, typed), question.least, MAX_MONEY);
}

/** Asks for all that the files leave unsaid, with the likely answers filled in. */
export function Questions({ questions, onAnswer, onClose, children }: QuestionsProps): ReactNode {
  const [typed, setTyped] = useState(questions.map(({ guess = '' }) => guess));
  const open = questions.filter((question, at) => !typed[at] || problemWith(question, typed[at])).length;
  const left = t('{count, plural, one {# question is} other {# questions are}} still open.', { count: open });
  const answers = questions.map((question, at) => [question.problem, answerTo(question, typed[at])] as const);
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      {children}
      <Button
        look="primary"
        whyNot={open > 0 ? left : null}
        onClick={() => onAnswer(Object.fromEntries(answers))}
      >
        {t('Next')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('The files leave some things open')} onClose={onClose} buttons={buttons}>
      <p tabIndex={-1} data-first>
        {t('Answer each question, and check any answer that we have filled in.')}
      </p>
      <ul className="asked">
        {questions.map((question, at) => {
          const { problem, choices, least } = question;
          const field = {
            label: problem,
            value: typed[at],
            onChange: (value: string) => setTyped(typed.with(at, value)),
          };
          return (
            <li key={problem}>
              <Message text={problem} />
              <div className="answer">
                {choices ? (
                  <Select
                    {...field}
                    options={Object.entries(typed[at] ? choices : { '': t('Choose…'), ...choices })}
                  />
                ) : (
                  <TextField
                    {...field}
                    numeric={least !== undefined}
                    problem={problemWith(question, typed[at])}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
