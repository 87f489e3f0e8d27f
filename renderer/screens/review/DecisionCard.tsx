import { costOf, NOTABLE, Z_95 } from '@property-tycoon/engine/analysis';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { tableInLanguage } from '../../../app/shared/boards/in-language';
import { phrase, t } from '../../../app/shared/language';
import { describeCause } from '../../../app/shared/words/causes';
import { describeBetter, describePlayed, inPoints } from '../../../app/shared/words/decisions';
import { percent } from '../../../app/shared/words/phrases';
import { tell } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { BRANCH_TIP } from '../replay/parts';
import type { Card } from './cards';
import { Mark } from './Mark';

const TITLES = {
  mistake: phrase('A mistake'),
  doubt: phrase('Being checked'),
  unproved: phrase('No clear mistake'),
  close: phrase('A close call'),
  good: phrase('A good decision'),
  best: phrase('Best decision'),
};

/** For a card that has just been opened, perhaps from the graph. */
function reveal(details: HTMLElement | null): void {
  details?.parentElement?.scrollIntoView({ block: 'nearest' });
}

function proofOf({ kind, verdict: { trial } }: Card): string {
  if (!trial)
    return kind === 'doubt'
      ? t('Both moves are being played out.')
      : t('That is too small a difference to be sure of.');
  const { pairs, gain, error } = trial;
  if (kind !== 'mistake')
    return t('Played out {pairs} times each way, that was not clearly better.', { pairs });
  return t(
    'Played out {pairs} times each way, that came out {count, plural, one {# point} other {# points}} ahead, give or take {doubt}.',
    {
      pairs,
      count: Math.round(100 * gain),
      doubt: Math.ceil(100 * Z_95 * error),
    },
  );
}

function Details({ card, mayRetry }: { card: Card; mayRetry: boolean }): ReactNode {
  const { kind, frame, from, to, verdict } = card;
  const table = tableInLanguage(verdict.table);
  return (
    <div className="stack" ref={reveal}>
      {from !== to && (
        <p>
          {t('Your chance of winning went from {from} to {to}.', {
            from: percent(from / 100, 0),
            to: percent(to / 100, 0),
          })}
        </p>
      )}
      {verdict.estimate >= NOTABLE && (
        <>
          <p className="better">
            <b>{kind === 'mistake' ? t('Better:') : t('The coach’s move:')}</b>{' '}
            {describeBetter({ ...verdict, table })}
          </p>
          <p>{proofOf(card)}</p>
        </>
      )}
      {kind === 'mistake' && to >= from && (
        <p className="soft">{t('You never had these points, so they are not taken off your play.')}</p>
      )}
      {mayRetry && (
        <Button
          look="primary"
          icon={RotateCcw}
          tip={BRANCH_TIP()}
          caution={{ once: true }}
          onClick={() => tell('replay:playOn', frame)}
        >
          {t('Try again from here')}
        </Button>
      )}
    </div>
  );
}

interface DecisionCardProps {
  card: Card;
  isOpen: boolean;
  mayRetry: boolean;
  onOpen: () => void;
}

export function DecisionCard({ card, isOpen, mayRetry, onOpen }: DecisionCardProps): ReactNode {
  const { kind, from, to, verdict } = card;
  const { played, cause } = verdict;
  const table = tableInLanguage(verdict.table);
  const isMissed = kind === 'mistake' && to >= from;
  return (
    <li className={`sheet ${kind}`}>
      <button type="button" aria-expanded={isOpen} onClick={onOpen}>
        <svg viewBox="-11 -11 22 22" aria-hidden>
          <Mark card={card} radius={10} />
        </svg>
        <span>
          <b>{kind === 'mistake' && verdict.kind === 'missedDeal' ? t('A missed deal') : TITLES[kind]()}</b>{' '}
          <span className="soft">{t('Round {round}', { round: table.round })}</span>
        </span>{' '}
        <b className="worth">
          {from !== to && <span>{inPoints((to - from) / 100)}</span>}{' '}
          {isMissed &&
            t('{count, plural, one {# point} other {# points}} missed', {
              count: Math.round(100 * costOf(verdict)),
            })}
        </b>{' '}
        <span className="played">
          {describePlayed(table, played)} {cause && describeCause(table, cause)}
        </span>
      </button>
      {isOpen && <Details card={card} mayRetry={mayRetry} />}
    </li>
  );
}
