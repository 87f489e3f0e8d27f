import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { ANCHORS, describeRating, doubtOf, type Rating } from '../../../app/shared/players/rating';
import { LEVEL_NAMES, SEAT_LEVELS } from '../../../app/shared/setup';

const MARGIN = 160;
const [LEAST, MOST] = [ANCHORS.easy - MARGIN, ANCHORS.expert + MARGIN];

const along = (points: number): string =>
  `${100 * Math.min(1, Math.max(0, (points - LEAST) / (MOST - LEAST)))}%`;

/** A rating among the five levels, in a band as wide as its doubt. */
export function RatingScale({ rating }: { rating: Rating }): ReactNode {
  const { mu, games } = rating;
  const doubt = doubtOf(rating);
  return (
    <div className="rating">
      <p>
        <b>{describeRating(rating)}</b>{' '}
        <span className="soft">
          {games === 0
            ? t('Play a game of Tycoon, Classic or Veteran to the end.')
            : t(
                '{points, number}, give or take {doubt}, after {games, plural, one {# rated game} other {# rated games}}',
                { points: Math.round(mu), doubt, games },
              )}
        </span>
      </p>
      <div className="rating-scale" aria-hidden>
        {games > 0 && (
          <>
            <i
              className="doubt"
              style={{ left: along(mu - doubt), right: `calc(100% - ${along(mu + doubt)})` }}
            />
            <i className="mark" style={{ left: along(mu) }} />
          </>
        )}
        {SEAT_LEVELS.map((level) => (
          <span key={level} style={{ left: along(ANCHORS[level]) }}>
            {LEVEL_NAMES[level]()}
          </span>
        ))}
      </div>
    </div>
  );
}
