import { meansOf, type Table } from '@property-tycoon/engine';
import { rivalsOf } from '@property-tycoon/engine/rules';
import { Check, Star, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { currentLocale, t } from '../../../app/shared/language';
import type { Entry } from '../../../app/shared/log';
import {
  conditionWords,
  goalWords,
  isBroken,
  MAX_STARS,
  standingOf,
  type Reading,
} from '../../../app/shared/season/goal';
import { CHALLENGER, MEASURES } from '../../../app/shared/season/measures';
import { challengeOf, said, type Challenge } from '../../../app/shared/season/season';
import { money, partyName } from '../../../app/shared/words/phrases';
import { useSetting } from '../../state/app';
import { usePlayers } from '../../state/players';
import { useGame } from '../common/game-context';
import './aims.css';

export function Stars({ won }: { won: number }): ReactNode {
  return (
    <span className="stars" role="img" aria-label={t('Stars: {won} of {most}', { won, most: MAX_STARS })}>
      {Array.from({ length: MAX_STARS }, (_, star) => (
        <Star key={star} className={star < won ? 'lit' : undefined} style={{ '--turn': star }} />
      ))}
    </span>
  );
}

function SoFar({ table, progress }: { table: Table; progress: Reading }): ReactNode {
  const { measure, figure, target, isMet } = progress;
  const { isMoney, isCeiling } = MEASURES[measure];
  const isOver = table.decision.kind === 'over';
  if (measure === 'round' && !isOver) {
    const left = Math.max(0, target + 1 - figure);
    return <b>{t('{left, plural, =0 {Too late} one {Last round} other {# rounds left}}', { left })}</b>;
  }
  const worded = (amount: number): string =>
    isMoney ? money(table.board, amount) : amount.toLocaleString(currentLocale());
  if (isOver && !isMet && !isCeiling)
    return <b className="loss">{t('{gap} short', { gap: worded(target - figure) })}</b>;
  // A ceiling can be passed until the very end.
  const isTicked = isMet && (isOver || !isCeiling);
  const isCrossed = isOver && isBroken(progress);
  return (
    <b className={isTicked ? 'gain' : isCrossed ? 'loss' : undefined}>
      <span className="unseen">{t('Now:')} </span>
      {worded(figure)}
      {isTicked && <Check role="img" aria-label={t('met', {}, 'a condition')} />}
      {isCrossed && <X role="img" aria-label={t('broken', {}, 'a condition')} />}
    </b>
  );
}

function leadWords(table: Table, log: Entry[]): string {
  const lead = MEASURES.lead.of(table, log);
  const sum = money(table.board, Math.abs(lead));
  return lead < 0 ? t('{sum} behind', { sum }) : t('{sum} ahead', { sum });
}

/** A challenge's goal and its extra stars. With a `log`, it also says how they stand. */
export function Aims({ of, table, log }: { of: Challenge; table: Table; log?: Entry[] }): ReactNode {
  const { outcome, needs, extras } = standingOf(of, table, log ?? []);
  return (
    <div className="aims">
      <p className="aim goal">
        <Star aria-hidden className={outcome === 'won' ? 'lit' : undefined} />
        <span>{goalWords(of.goal)}</span>
        {log && of.goal.kind === 'win' && <b>{leadWords(table, log)}</b>}
      </p>
      {needs.map((need) => (
        <p key={need.measure} className="aim need">
          <span>
            {conditionWords(table, need)} {MEASURES[need.measure].isCeiling && t('Break this, and you lose.')}
          </span>
          {log && <SoFar table={table} progress={need} />}
          {log && !MEASURES[need.measure].isCeiling && (
            <progress className="progress" aria-hidden value={need.figure} max={need.target} />
          )}
        </p>
      ))}
      {extras.map((extra, index) => (
        <p key={index} className="aim extra">
          <Star
            role="img"
            aria-label={t('For another star:')}
            className={outcome === 'won' && extra.isMet ? 'lit' : undefined}
          />
          <span>{conditionWords(table, extra)}</span>
          {log && outcome !== 'lost' && extra.figure >= 0 && <SoFar table={table} progress={extra} />}
        </p>
      ))}
    </div>
  );
}

/** At the table of a challenge. */
export function GoalPanel(): ReactNode {
  const { view, log } = useGame();
  const challenge = challengeOf(view.setup);
  const isSpent = usePlayers(({ household }) => household?.underway.every(({ id }) => id !== view.id));
  const isCoached = useSetting('coach');
  return (
    challenge && (
      <section className="goal-panel framed" tabIndex={0} aria-label={t('The goal')}>
        <h2>{said(challenge.words.title)}</h2>
        <Aims of={challenge} table={view.table} log={log} />
        {isCoached && challenge.goal.kind !== 'win' && (
          <p>{t('The coach plays for the long game, and has not read the goal.')}</p>
        )}
        {challenge.goal.needs?.ruined &&
          rivalsOf(view.table, CHALLENGER).map((seat) => (
            <p key={seat}>
              {t('A rent over {sum} would ruin {name}.', {
                sum: money(view.table.board, meansOf(view.table, seat)),
                name: partyName(view.table, seat),
              })}
            </p>
          ))}
        {isSpent && <p className="loss">{t('This try has been copied, so it earns no stars.')}</p>}
        <details>
          <summary>{t('The idea')}</summary>
          {said(challenge.words.tip)}
        </details>
      </section>
    )
  );
}
