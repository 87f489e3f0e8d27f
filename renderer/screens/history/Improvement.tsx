import { counted, points } from '@property-tycoon/engine/internal';
import { useEffect, useState, type ReactNode } from 'react';
import type { Form } from '../../../app/shared/contract/review';
import type { SaveSummary } from '../../../app/shared/contract/saves';
import { tell } from '../../state/app';
import { request } from '../../state/ipc';
import { Button } from '../../ui/controls/Button';
import './history.css';
import { GAMES_FOR_A_TREND, progressOf, type Progress } from './progress';

const GAMES_REVIEWED = 30;

const WAYS = { better: 'Improving', steady: 'Holding steady', worse: 'Slipping' };

function hadAPerson({ setup, seatChanges }: SaveSummary): boolean {
  return [...setup.seats, ...seatChanges.map(({ before }) => before)].some(
    ({ playedBy }) => playedBy === 'person',
  );
}

/** Reviews the games one after another while `isWanted`. One that cannot be read has nobody's form. */
function useForms(ids: string[], isWanted: boolean): Map<string, Form[]> {
  const [forms, setForms] = useState(new Map<string, Form[]>());
  const next = isWanted ? ids.find((id) => !forms.has(id)) : undefined;
  useEffect(() => {
    if (next === undefined) return;
    const keep = (found: Form[] | null): void => {
      if (found) setForms((known) => new Map(known).set(next, found));
    };
    request('review:form', { shelf: 'history', id: next }).then(keep, () => keep([]));
    return () => tell('review:cancel');
  }, [next]);
  return forms;
}

function Person({ progress: { name, games, trend }, most }: { progress: Progress; most: number }): ReactNode {
  const latest = games[games.length - 1];
  const told = games.map(({ play, mistakes }) => `${points(play)} points, ${counted(mistakes, 'mistake')}`);
  return (
    <li>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <div
        className="form-bars"
        role="img"
        aria-label={`Own play, from the earliest game: ${told.join('; ')}`}
      >
        {games.map(({ play }, index) => (
          <span key={index} title={told[index]}>
            <i
              className={play < 0 ? 'loss' : 'gain'}
              style={{ height: `${(50 * Math.abs(play)) / most}%` }}
            />
          </span>
        ))}
      </div>
      <p>
        {trend ? (
          <>
            <b className={{ better: 'gain', steady: undefined, worse: 'loss' }[trend.way]}>
              {WAYS[trend.way]}:
            </b>{' '}
            from {points(trend.earlier)} to {points(trend.later)} points a game.
          </>
        ) : (
          `A trend shows after ${GAMES_FOR_A_TREND} games.`
        )}
        <span className="soft">
          Latest game: {points(latest.play)} points, {counted(latest.mistakes, 'mistake')}.
        </span>
      </p>
    </li>
  );
}

/** How each person's play has gone, game by game. `games` has the latest first. */
export function Improvement({ games }: { games: SaveSummary[] }): ReactNode {
  const [isStopped, setStopped] = useState(false);
  const ids = games
    .filter((game) => !game.branch && hadAPerson(game))
    .slice(0, GAMES_REVIEWED)
    .map(({ ref }) => ref.id);
  const forms = useForms(ids, !isStopped);
  if (ids.length === 0) return null;
  const known = ids.map((id) => forms.get(id)).filter((form) => form !== undefined);
  const most = Math.max(0.2, ...known.flat().map(({ play }) => Math.abs(play)));
  return (
    <section className="shelf stack">
      <h2>Getting better?</h2>
      <div className="sheet stack">
        <p className="soft">
          Each bar is one game: what a person’s own decisions did to their chance of winning, with the luck
          taken out.
        </p>
        <ul className="improvement">
          {progressOf(known).map((progress) => (
            <Person key={progress.name} progress={progress} most={most} />
          ))}
        </ul>
        {known.length < ids.length && (
          <div className="reviewing row">
            <progress
              className="progress"
              aria-label="Games reviewed"
              max={ids.length}
              value={known.length}
            />
            <p className="soft">
              {known.length} of {counted(ids.length, 'game')} reviewed
            </p>
            <Button size="small" onClick={() => setStopped(!isStopped)}>
              {isStopped ? 'Carry on' : 'Stop'}
            </Button>
          </div>
        )}
      </div>
    </section>
  );
}
