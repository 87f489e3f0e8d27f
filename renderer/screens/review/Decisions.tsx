import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { tableInLanguage } from '../../../app/shared/boards/in-language';
import { phrase, t } from '../../../app/shared/language';
import {
  describeGroupsAtStake,
  describePlan,
  describePlayed,
  inPoints,
} from '../../../app/shared/words/decisions';
import { isolated, partyName, percent } from '../../../app/shared/words/phrases';
import { tell } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { BRANCH_TIP } from '../replay/story';
import type { Lesson } from './lessons';
import { Mark } from './Mark';

const TITLES = { mistake: phrase('A mistake'), close: phrase('A close call'), best: phrase('Best decision') };

/** For a card that has just been opened, perhaps from the graph. */
function reveal(details: HTMLElement | null): void {
  details?.parentElement?.scrollIntoView({ block: 'nearest' });
}

function Details({ lesson: { kind, frame, verdict, partner } }: { lesson: Lesson }): ReactNode {
  const { played, better, chance, cost, gain } = verdict;
  const table = tableInLanguage(verdict.table);
  const had = percent(chance, 0);
  const groups = describeGroupsAtStake(table, played);
  return (
    <div className="stack" ref={reveal}>
      {groups && <p>{groups}</p>}
      {kind === 'best' ? (
        <p>
          {t('That made your chance of winning {had}, in place of {otherwise}.', {
            had,
            otherwise: percent(Math.max(0, chance - gain), 0),
          })}
        </p>
      ) : (
        <>
          <p className="better">
            <b>{kind === 'mistake' ? t('Better:') : t('Perhaps better:')}</b> {describePlan(table, better)}{' '}
            {describeGroupsAtStake(table, better)}
          </p>
          <p>
            {t('Your chance of winning would have been {otherwise}, in place of {had}.', {
              had,
              otherwise: percent(chance + cost, 0),
            })}{' '}
            {kind === 'close' && t('That is too small a difference to be sure of.')}
          </p>
          {partner !== undefined && (
            <p className="soft">{t('You never had these points, so they are not taken off your play.')}</p>
          )}
        </>
      )}
      <Button
        look="primary"
        icon={RotateCcw}
        tip={BRANCH_TIP()}
        caution={{ once: true }}
        onClick={() => tell('replay:playOn', frame)}
      >
        {t('Try again from here')}
      </Button>
    </div>
  );
}

interface DecisionsProps {
  name: string;
  lessons: Lesson[];
  /** The replay's frame. The lesson that stands there is open. */
  index: number;
  onSeek: (index: number) => void;
}

export function Decisions({ name, lessons, index, onSeek }: DecisionsProps): ReactNode {
  return (
    <section className="stack">
      <h2>{t('{name}’s decisions', { name: isolated(name) })}</h2>
      {!lessons.some(({ kind }) => kind === 'mistake') && (
        <p className="cause">
          {t(
            '{count, plural, =0 {No big mistakes.} one {No big mistakes, and one close call.} other {No big mistakes, and # close calls.}}',
            { count: lessons.filter(({ kind }) => kind === 'close').length },
          )}
        </p>
      )}
      <ul className="lessons stack">
        {lessons.map((lesson) => {
          const { kind, frame, verdict, partner } = lesson;
          const { played, cost, gain } = verdict;
          const table = tableInLanguage(verdict.table);
          return (
            <li key={frame} className={`sheet ${kind}`}>
              <button type="button" aria-expanded={frame === index} onClick={() => onSeek(frame)}>
                <svg viewBox="-11 -11 22 22" aria-hidden>
                  <Mark lesson={lesson} radius={10} />
                </svg>
                <span>
                  <b>{kind === 'mistake' && partner !== undefined ? t('A missed deal') : TITLES[kind]()}</b>{' '}
                  <span className="soft">{t('Round {round}', { round: table.round })}</span>
                </span>{' '}
                <b className="worth">
                  {partner === undefined
                    ? inPoints(kind === 'best' ? gain : -cost)
                    : t('{count, plural, one {# point} other {# points}} missed', {
                        count: Math.round(100 * cost),
                      })}
                </b>{' '}
                <span className="played">
                  {partner === undefined
                    ? describePlayed(table, played)
                    : t('You ended your turn when a deal with {name} was there to be had.', {
                        name: partyName(table, partner),
                      })}
                </span>
              </button>
              {frame === index && <Details lesson={lesson} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
