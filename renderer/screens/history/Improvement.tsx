import { MoveRight, TrendingDown, TrendingUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { accuracyAt, bandOf, rateOf } from '../../../app/shared/accuracy';
import type { Form } from '../../../app/shared/contract/review';
import { phrase, t } from '../../../app/shared/language';
import { tell } from '../../state/app';
import { request } from '../../state/ipc';
import { Button } from '../../ui/controls/Button';
import { progressOf, type Progress } from './progress';

const GAMES_REVIEWED = 30;

const WAYS = {
  better: { name: phrase('Improving'), Icon: TrendingUp, look: 'gain' },
  steady: { name: phrase('Holding steady'), Icon: MoveRight, look: undefined },
  worse: { name: phrase('Slipping'), Icon: TrendingDown, look: 'loss' },
};

/** Reviews the games one after another, the latest first, while `isWanted`. One that cannot be read has nobody's form. */
function useForms(ids: string[], isWanted: boolean): Map<string, Form[]> {
  const [forms, setForms] = useState(new Map<string, Form[]>());
  const next = isWanted ? ids.find((id) => !forms.has(id)) : undefined;
  useEffect(() => {
    if (next === undefined) return;
    const keep = (found: Form[] | null): void => {
      if (found) setForms((known) => new Map(known).set(next, found));
    };
    request('review:form', { shelf: 'history', id: next }).then(keep, () => keep([]));
  }, [next]);
  // One thread serves them all, since it is slow only at first.
  const isBusy = next !== undefined;
  useEffect(() => (isBusy ? () => tell('review:cancel') : undefined), [isBusy]);
  return forms;
}

function Accuracies({ games, trend }: Pick<Progress, 'games' | 'trend'>): ReactNode {
  const way = trend && WAYS[trend.way];
  const accuracies = games.map((game) => accuracyAt(rateOf([game])));
  const accuracy = accuracies[accuracies.length - 1];
  return (
    <>
      <div
        className="form-bars"
        role="img"
        aria-label={t('Accuracy, from the earliest game: {games}', { games: accuracies.join(', ') })}
      >
        {accuracies.map((figure, index) => (
          <span key={games.length - index} title={`${figure}`}>
            <b>{figure}</b>
            <i style={{ height: `${0.72 * figure}%` }} />
          </span>
        ))}
      </div>
      <p>
        {way ? (
          <>
            <b className={way.look}>
              <way.Icon aria-hidden /> {way.name()}
            </b>{' '}
            {t('From {earlier} in the earlier games to {later} in the later.', {
              earlier: trend.earlier,
              later: trend.later,
            })}
          </>
        ) : (
          <b>{t('Too early to tell')}</b>
        )}{' '}
        <span className="soft">
          {t('Latest game: {accuracy}, {band}.', { accuracy, band: bandOf(accuracy) })}
        </span>
      </p>
    </>
  );
}

/** How each person's play has gone, game by game. `played` has the ids of the games, the latest first. */
export function Improvement({ played }: { played: string[] }): ReactNode {
  const [isStopped, setStopped] = useState(false);
  const ids = played.slice(0, GAMES_REVIEWED);
  const forms = useForms(ids, !isStopped);
  if (ids.length === 0) return null;
  const known = ids.map((id) => forms.get(id)).filter((form) => form !== undefined);
  const people = progressOf(known);
  return (
    <section className="shelf stack">
      <h2>{t('Getting better?')}</h2>
      <div className="sheet stack">
        <ul className="improvement">
          {people.map(({ name, ...progress }) => (
            <li key={name}>
              <h3>
                <bdi>{name}</bdi>
              </h3>
              <Accuracies {...progress} />
            </li>
          ))}
        </ul>
        {people.length > 0 && (
          <p className="soft">
            {t(
              'Each bar is a person’s accuracy in one game, with the latest on the right. It leaves the luck out, and is 100 for doing all that the coach would advise.',
            )}
          </p>
        )}
        {known.length < ids.length && (
          <div className="reviewing row">
            <progress
              className="progress"
              aria-label={t('Games reviewed')}
              max={ids.length}
              value={known.length}
            />
            <p className="soft">
              {t('{done} of {games, plural, one {# game} other {# games}} reviewed', {
                done: known.length,
                games: ids.length,
              })}
            </p>
            <Button size="small" onClick={() => setStopped(!isStopped)}>
              {isStopped ? t('Carry on') : t('Stop')}
            </Button>
          </div>
        )}
      </div>
    </section>
  );
}
