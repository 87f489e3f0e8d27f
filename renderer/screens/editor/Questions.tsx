import { MAX_MONEY } from '@property-tycoon/engine/rules';
import { useState, type ReactNode } from 'react';
import { tidyText } from '../../../app/shared/boards/names';
import type { Answers, Question } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { Select, TextField } from '../../ui/controls/fields';
import { parseWhole, rangeProblem } from '../../ui/controls/whole-number';
import { boardNameProblem } from './Field';
import { FormDialog } from './FormDialog';
import { Message } from './Message';

interface QuestionsProps {
  questions: Question[];
  onAnswer: (answers: Answers) => void;
  onClose: () => void;
  buttons: ReactNode;
}

const answerTo = ({ least }: Question, typed: string): string =>
  least === undefined ? tidyText(typed) : String(parseWhole(typed) ?? '');

function problemWith(question: Question, typed: string): string | null {
  if (question.choices || typed === '') return null;
  return question.least === undefined
    ? boardNameProblem(typed)
    : rangeProblem(answerTo(question, typed), question.least, MAX_MONEY);
}

/** Asks for all that the files leave unsaid, with the likely answers filled in. */
export function Questions({ questions, onAnswer, ...dialog }: QuestionsProps): ReactNode {
  const [typed, setTyped] = useState(questions.map(({ guess = '' }) => guess));
  const open = questions.filter((question, at) => !typed[at] || problemWith(question, typed[at])).length;
  const left = t('{count, plural, one {# question is} other {# questions are}} still open.', { count: open });
  const answers = questions.map((question, at) => [question.problem, answerTo(question, typed[at])] as const);
  const form = { ...dialog, title: t('The files leave some things open'), whyNot: open > 0 ? left : null };
  const row = (question: Question, at: number): ReactNode => {
    const [{ problem: label, choices, least }, value] = [question, typed[at]];
    const field = { label, value, onChange: (next: string) => setTyped(typed.with(at, next)) };
    return (
      <li key={label} className="row">
        <Message text={label} />
        <div className="answer row">
          {choices ? (
            <Select {...field} options={Object.entries(value ? choices : { '': t('Choose…'), ...choices })} />
          ) : (
            <TextField {...field} numeric={least !== undefined} problem={problemWith(question, value)} />
          )}
        </div>
      </li>
    );
  };
  return (
    <FormDialog {...form} next={t('Next')} onNext={() => onAnswer(Object.fromEntries(answers))}>
      <p tabIndex={-1} data-first>
        {t('Answer each question, and check any answer that we have filled in.')}
      </p>
      <ul className="asked">{questions.map(row)}</ul>
    </FormDialog>
  );
}
