import type { ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { Choice, TextField, type Options } from '../../ui/controls/fields';
import { fieldOf, minutesProblem, useDraft } from './draft';
import { describeRoundLimit } from './house-rules';

const LENGTHS: Options<boolean> = [
  [false, phrase('Full game')],
  [true, phrase('Abridged', 'a game with a time limit')],
];

export function TimeLimit(): ReactNode {
  const draft = useDraft();
  const { roundLimit } = draft.rules;
  const fullLength = roundLimit ? describeRoundLimit(roundLimit) : t('Play to the end.');
  return (
    <section className="sheet titled-aside abreast">
      <h2>{t('How long?')}</h2>
      <div className="row time-limit">
        <Choice label={t('Length', {}, 'of a game')} options={LENGTHS} {...fieldOf(draft, 'abridged')} />
        {draft.abridged && (
          <>
            <TextField
              numeric
              label={t('Minutes')}
              problem={minutesProblem(draft)}
              {...fieldOf(draft, 'minutes')}
            />
            {t('min', {}, 'short for minutes')}
          </>
        )}
        <p className="soft">
          {draft.abridged ? t('The round is then played out, and the richest wins.') : fullLength}{' '}
          {draft.decisionSeconds > 0 &&
            t('You have {seconds} seconds to buy or bid.', { seconds: draft.decisionSeconds })}
        </p>
      </div>
    </section>
  );
}
