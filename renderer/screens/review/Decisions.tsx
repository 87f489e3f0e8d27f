import { isSuspect } from '@property-tycoon/engine/analysis';
import { useState, type ReactNode } from 'react';
import { accuracyAt, bandOf, rateOf, tallyOf } from '../../../app/shared/accuracy';
import type { Decider } from '../../../app/shared/contract/review';
import { t } from '../../../app/shared/language';
import { lessonOf } from '../../../app/shared/words/causes';
import { inPoints } from '../../../app/shared/words/decisions';
import { isolated } from '../../../app/shared/words/phrases';
import { pointsOf, type Card, type Cards } from './cards';
import { DecisionCard } from './DecisionCard';

interface DecisionsProps {
  decider: Decider;
  cards: Cards;
  /** The replay's frame. The card that stands there is open. */
  index: number;
  onSeek: (index: number) => void;
}

function Sum({ label, points }: { label: string; points: number }): ReactNode {
  return (
    <span className="subtotal">
      <span>{label}</span> <b>{inPoints(points / 100)}</b>
    </span>
  );
}

export function Decisions({
  decider,
  cards: { leading, others, elsewhere },
  index,
  onSeek,
}: DecisionsProps): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const all = [...leading, ...others];
  const verdicts = all.map(({ verdict }) => verdict);
  const doubts = verdicts.filter(isSuspect);
  const tried = doubts.filter(({ trial }) => trial).length;
  const accuracy = accuracyAt(rateOf([tallyOf(decider.verdicts)]));
  const listOf = (cards: Card[]): ReactNode => (
    <ul className="verdicts stack">
      {cards.map((card) => (
        <DecisionCard
          key={card.frame}
          card={card}
          isOpen={card.frame === index}
          mayRetry={decider.isPerson}
          onOpen={() => onSeek(card.frame)}
        />
      ))}
    </ul>
  );
  return (
    <section className="stack">
      <h2>{t('{name}’s decisions', { name: isolated(decider.name) })}</h2>
      {tried < doubts.length && (
        <div>
          <progress
            className="progress"
            aria-label={t('Decisions played out')}
            max={doubts.length}
            value={tried}
          />
          <p className="soft">
            {t('Playing out the doubtful ones: {tried} of {doubts}', { tried, doubts: doubts.length })}
          </p>
        </div>
      )}
      {leading.length > 0 && listOf(leading)}
      {others.length > 0 && (
        <details className="stack" onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
          <summary>
            <Sum
              label={t('{count, plural, one {# other decision} other {# other decisions}}', {
                count: others.length,
              })}
              points={pointsOf(others)}
            />
          </summary>
          {isUnfolded && listOf(others)}
        </details>
      )}
      {elsewhere !== 0 && <Sum label={t('Others who played this seat')} points={elsewhere} />}
      <Sum label={t('Play in all')} points={pointsOf(all) + elsewhere} />
      {decider.verdicts.length > 0 && (
        <div className="lesson sheet stack">
          <h3>{t('Accuracy {accuracy} of 100: {band}', { accuracy, band: bandOf(accuracy) })}</h3>
          <p role="status">{tried === doubts.length && lessonOf(verdicts)}</p>
        </div>
      )}
    </section>
  );
}
