import { PRESETS, type Rules, type Table } from '@property-tycoon/engine';
import { withDefaults } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { gradeOf, type Progress, type Topic } from '../../../app/shared/puzzles/progress';
import {
  GRADES,
  THEMES,
  type BoxedPuzzle,
  type Puzzle,
  type Theme,
} from '../../../app/shared/puzzles/puzzle';
import { money, percent } from '../../../app/shared/words/phrases';
import { Select, worded } from '../../ui/controls/fields';
import { HOUSE_RULES, RULE_KEYS } from '../setup/house-rules';

const THEME_NAMES: Record<Theme, Phrase> = {
  offer: phrase('Accept or reject'),
  deal: phrase('Choose a deal'),
  buy: phrase('Buy or pass'),
  bid: phrase('Bid or drop out'),
  build: phrase('Where to build'),
};

/** These decide only how a game opens. */
const SPENT_RULES: (keyof Rules)[] = ['startingCash', 'dealtDeeds'];

/** Whatever differs from the rules of the puzzles in the box, as set-up words it. */
function ChangedRules({ table }: { table: Table }): ReactNode {
  const [own, usual] = [table.rules, PRESETS.tycoon].map(withDefaults);
  const changed = RULE_KEYS.filter((rule) => own[rule] !== usual[rule] && !SPENT_RULES.includes(rule));
  const settingOf = (rule: keyof Rules): ReactNode => {
    const [value, { options, range }] = [own[rule], HOUSE_RULES[rule]];
    if (typeof value === 'boolean') return value ? t('Yes', {}, 'house rule') : t('No', {}, 'house rule');
    if (range?.unit === 'money') return money(table.board, Number(value));
    if (range?.unit === '%') return percent(Number(value) / 100, 0);
    return worded(options?.find(([option]) => option === value)?.[1] ?? value);
  };
  return (
    changed.length > 0 && (
      <>
        <h2>{t('House rules')}</h2>
        <ul className="facts">
          {changed.map((rule) => (
            <li key={rule}>
              {HOUSE_RULES[rule].name()} <b>{settingOf(rule)}</b>
            </li>
          ))}
        </ul>
        <h2>{t('Your progress')}</h2>
      </>
    )
  );
}

function Grade({ grade }: { grade: number }): ReactNode {
  return (
    <span
      className="grade"
      role="img"
      aria-label={t('{grade} of {grades}', { grade, grades: GRADES }, 'a grade')}
    >
      {Array.from({ length: GRADES }, (_, pip) => (
        <i key={pip} className={pip < grade ? 'reached' : undefined} />
      ))}
    </span>
  );
}

interface StandingProps {
  box: BoxedPuzzle[];
  progress: Progress;
  puzzle: Puzzle;
  topic: Topic;
  onTopic: (topic: Topic) => void;
}

export function Standing({ box, progress, puzzle, topic, onTopic }: StandingProps): ReactNode {
  const { solved, mistakes, run, bestRun } = progress;
  const boxed = box.find(({ id }) => id === puzzle.id);
  const within = box.filter(({ theme }) => theme === topic || topic === 'all' || topic === 'mistakes');
  const done = within.filter(({ id }) => solved.includes(id)).length;
  const topics: [Topic, string][] = [
    ['all', t('All themes')],
    ...THEMES.map((theme): [Topic, string] => [theme, THEME_NAMES[theme]()]),
  ];
  if (mistakes.length > 0 || topic === 'mistakes')
    topics.push(['mistakes', t('My mistakes ({count})', { count: mistakes.length })]);
  return (
    <section className="puzzle-standing sheet stack" aria-label={t('Your progress')}>
      <ChangedRules table={puzzle.table} />
      <ul className="facts">
        {boxed && (
          <li>
            {t('Difficulty')} <Grade grade={boxed.grade} />
          </li>
        )}
        <li>
          {t('Your grade')} <Grade grade={gradeOf(progress)} />
        </li>
        <li>
          {t('Right in a row')} <b>{t('{run} (best {bestRun})', { run, bestRun })}</b>
        </li>
        <li>
          {t('Solved')} <b>{t('{done} of {all}', { done, all: within.length }, 'puzzles')}</b>
        </li>
      </ul>
      <Select label={t('Theme', {}, 'of puzzles')} value={topic} options={topics} onChange={onTopic} />
      <p className="soft">
        {t(
          'The chances come from games played out by Experts. A rent that is quoted is the best that a group would earn, if its owner built all that they could.',
        )}
      </p>
    </section>
  );
}
