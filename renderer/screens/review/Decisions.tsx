import {
  describeGroupsAtStake,
  describePlan,
  describePlayed,
  isolated,
  partyName,
  percent,
  points,
} from '@property-tycoon/engine/internal';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { tell } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import type { Lesson } from './lessons';
import { Mark } from './Mark';

const TITLES = { mistake: 'A mistake', close: 'A close call', best: 'Best decision' };

/** For a card that has just been opened, perhaps from the graph. */
function reveal(details: HTMLElement | null): void {
  details?.parentElement?.scrollIntoView({ block: 'nearest' });
}

function Details({ lesson: { kind, frame, moment, partner } }: { lesson: Lesson }): ReactNode {
  const { table, played, better, chance, cost, gain } = moment;
  const had = percent(chance, 0);
  const groups = describeGroupsAtStake(table, played);
  return (
    <div className="stack" ref={reveal}>
      {groups && <p>{groups}</p>}
      {kind === 'best' ? (
        <p>
          That made your chance of winning {had}, in place of {percent(Math.max(0, chance - gain), 0)}.
        </p>
      ) : (
        <>
          <p className="better">
            <b>{kind === 'mistake' ? 'Better:' : 'Perhaps better:'}</b> {describePlan(table, better)}{' '}
            {describeGroupsAtStake(table, better)}
          </p>
          <p>
            Your chance of winning would have been {percent(chance + cost, 0)}, in place of {had}.{' '}
            {kind === 'close' && 'That is too small a difference to be sure of.'}
          </p>
          {partner !== undefined && (
            <p className="soft">You never had these points, so they are not taken off your play.</p>
          )}
        </>
      )}
      <Button
        look="primary"
        icon={RotateCcw}
        tip="Starts a new game at this moment, with the same dice to come."
        onClick={({ detail }) => detail < 2 && tell('replay:playOn', frame)}
      >
        Try again from here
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
      <h2>{isolated(name)}’s decisions</h2>
      {!lessons.some(({ kind }) => kind === 'mistake') && (
        <p className="cause">The review found no mistakes.</p>
      )}
      <ul className="lessons stack">
        {lessons.map((lesson) => {
          const { kind, frame, moment, partner } = lesson;
          const { table, played, cost, gain } = moment;
          return (
            <li key={frame} className={`sheet ${kind}`}>
              <button type="button" aria-expanded={frame === index} onClick={() => onSeek(frame)}>
                <svg viewBox="-11 -11 22 22" aria-hidden>
                  <Mark lesson={lesson} radius={10} />
                </svg>
                <span>
                  <b>{kind === 'mistake' && partner !== undefined ? 'A missed deal' : TITLES[kind]}</b>{' '}
                  <span className="soft">Round {table.round}</span>
                </span>{' '}
                <b className="worth">
                  {partner === undefined
                    ? `${points(kind === 'best' ? gain : -cost)} points`
                    : `worth ${Math.round(100 * cost)} points`}
                </b>{' '}
                <span className="played">
                  {partner === undefined
                    ? describePlayed(table, played)
                    : `You ended your turn when a deal with ${partyName(table, partner)} was there to be had.`}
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
