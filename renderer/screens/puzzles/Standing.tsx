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
import { Select } from '../../ui/controls/fields';

const THEME_WORDS: Record<Theme, [name: Phrase, tip: Phrase]> = {
  offer: [
    phrase('Accept or reject'),
    phrase('Forget the list prices. Who could build afterwards, and how much?'),
  ],
  deal: [
    phrase('Choose a deal'),
    phrase('Each partner would agree to these terms. You may make one deal, or none.'),
  ],
  buy: [
    phrase('Buy or pass'),
    phrase('What would your rivals bid for it, and what else could your cash do?'),
  ],
  bid: [
    phrase('Bid or drop out'),
    phrase('Weigh what it is worth to you, and what it is worth to whoever would get it.'),
  ],
  build: [
    phrase('Where to build'),
    phrase('Where will the rents rise most, and what must you get past meanwhile?'),
  ],
};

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
    ...THEMES.map((theme): [Topic, string] => [theme, THEME_WORDS[theme][0]()]),
  ];
  if (mistakes.length > 0 || topic === 'mistakes')
    topics.push(['mistakes', t('My mistakes ({count})', { count: mistakes.length })]);
  return (
    <section className="puzzle-standing sheet stack" aria-label={t('Your progress')}>
      {boxed && <p className="tip soft">{THEME_WORDS[boxed.theme][1]()}</p>}
      <ul className="facts">
        <li>
          {boxed ? t('This puzzle') : <b>{t('From one of your own games')}</b>}
          {boxed && <Grade grade={boxed.grade} />}
        </li>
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
    </section>
  );
}
