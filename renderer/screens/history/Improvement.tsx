import { MoveRight, TrendingDown, TrendingUp } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { Form } from '../../../app/shared/contract/review';
import { phrase, t } from '../../../app/shared/language';
import { rateOf } from '../../../app/shared/rate';
import { points } from '../../../app/shared/words/phrases';
import { tell } from '../../state/app';
import { request } from '../../state/ipc';
import { Button } from '../../ui/controls/Button';
import { GAMES_FOR_A_TREND, progressOf, type Progress } from './progress';

const GAMES_REVIEWED = 30;

const WAYS = {
  better: { name: phrase('Improving'), Icon: TrendingUp, look: 'gain' },
  steady: { name: phrase('Holding steady'), Icon: MoveRight, look: undefined },
  worse: { name: phrase('Slipping'), Icon: TrendingDown, look: 'loss' },
};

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

function Trend({ games, trend, most }: Pick<Progress, 'games' | 'trend'> & { most: number }): ReactNode {
  if (!trend)
    return (
      <p>
        {t('Play {games, plural, one {# more game} other {# more games}} to see your trend.', {
          games: GAMES_FOR_A_TREND - games.length,
        })}
      </p>
    );
  const way = WAYS[trend.way];
  const rates = games.map((game) => rateOf([game]));
  const told = games.map(({ mistakes }, index) =>
    t('{rate}% a decision, {mistakes, plural, one {# mistake} other {# mistakes}}', {
      rate: points(rates[index], 1),
      mistakes,
    }),
  );
  return (
    <>
      <div
        className="form-bars"
        role="img"
        aria-label={t('Own play, from the earliest game: {games}', { games: told.join('; ') })}
      >
        {rates.map((rate, index) => (
          <span key={index} title={told[index]}>
            <i
              className={rate < 0 ? 'loss' : 'gain'}
              style={{ height: `${(50 * Math.abs(rate)) / most}%` }}
            />
            <b>{points(rate, 1)}</b>
          </span>
        ))}
      </div>
      <p>
        <b className={way.look}>
          <way.Icon aria-hidden /> {way.name()}
        </b>{' '}
        {t('From {earlier}% to {later}% a decision.', {
          earlier: points(trend.earlier, 1),
          later: points(trend.later, 1),
        })}
        <span className="soft">{t('Latest game: {figures}.', { figures: told[told.length - 1] })}</span>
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
  const most = Math.max(0.02, ...known.flat().map((form) => Math.abs(rateOf([form]))));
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
              <Trend {...progress} most={most} />
            </li>
          ))}
        </ul>
        {people.some(({ trend }) => trend) && (
          <p className="soft">
            {t(
              'Each bar is one game, with the latest on the right: the share of their chance of winning that a person’s average decision gained or lost, with the luck taken out. The higher, the better.',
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
