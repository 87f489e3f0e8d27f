import { EVALUATOR_ERROR, type Fortune } from '@property-tycoon/engine/analysis';
import type { ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { roundedParts } from '../../../app/shared/rounding';
import type { Seat } from '../../../app/shared/setup';
import { isolated, percent, points } from '../../../app/shared/words/phrases';
import { SeatName } from '../../ui/art/tokens';
import { Figures } from '../../ui/charts/Figures';

const PARTS = ['luck', 'play', 'rivals'] as const;

const CAUSES = {
  up: {
    luck: phrase('The dice and cards did most for {name}.'),
    play: phrase('Good play did most for {name}.'),
    rivals: phrase('The others’ decisions did most for {name}.'),
  },
  down: {
    luck: phrase('The dice and cards did {name} most harm.'),
    play: phrase('{name}’s own decisions cost the most.'),
    rivals: phrase('The others’ decisions did {name} most harm.'),
  },
};

/** The part that did most to move a player's chance the way that it went. */
export function mainCause(name: string, fortune: Fortune): string {
  const change = fortune.end - fortune.start;
  if (Math.abs(change) <= EVALUATOR_ERROR) return t('{name}’s chance stands much where it began.', { name });
  const [part] = PARTS.toSorted((one, other) => Math.sign(change) * (fortune[other] - fortune[one]));
  return CAUSES[change > 0 ? 'up' : 'down'][part]({ name });
}

function Points({ change }: { change: number }): ReactNode {
  const text = points(change);
  return <b className={text === points(0) ? undefined : change < 0 ? 'loss' : 'gain'}>{text}</b>;
}

interface FortunesProps {
  seats: Seat[];
  fortunes: Fortune[];
  /** Whose story is told. */
  seat: number;
}

export function Fortunes({ seats, fortunes, seat }: FortunesProps): ReactNode {
  return (
    <section className="fortunes sheet stack">
      <h2>{t('Luck or play?')}</h2>
      <p className="cause">{mainCause(isolated(seats[seat].name), fortunes[seat])}</p>
      <Figures
        caption={t('What moved each player’s chance of winning, in points')}
        headings={[
          t('Player', {}, 'column heading'),
          t('Start', {}, 'column heading'),
          t('Luck', {}, 'column heading'),
          t('Play', {}, 'skill, as against luck'),
          t('Rivals', {}, 'column heading'),
          t('End', {}, 'column heading'),
        ]}
        rows={fortunes.map((fortune, index) => ({
          key: index,
          heading: <SeatName seat={seats[index]} />,
          cells: [
            percent(fortune.start, 0),
            ...PARTS.map((part) => <Points key={part} change={roundedParts(fortune)[part] / 100} />),
            <b key="end">{percent(fortune.end, 0)}</b>,
          ],
        }))}
      />
      <p className="soft">
        {t(
          'How each chance of winning moved: by dice and cards (luck), by a player’s own decisions (play), and by the rest, chiefly what others did or left undone (rivals).',
        )}
      </p>
    </section>
  );
}
