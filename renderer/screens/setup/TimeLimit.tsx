import type { ReactNode } from 'react';
import { Choice, TextField, type Options } from '../../ui/controls/fields';
import { minutesProblem, useDraft } from './draft';

const LENGTHS: Options<boolean> = [
  [false, 'Full game'],
  [true, 'Abridged'],
];

export function TimeLimit(): ReactNode {
  const draft = useDraft();
  const change = useDraft.setState;
  return (
    <section className="sheet beside">
      <h2>How long?</h2>
      <div className="row time-limit">
        <Choice label="Length" value={draft.abridged} options={LENGTHS} onChange={(abridged) => change({ abridged })} />
        {draft.abridged && (
          <>
            <TextField numeric label="Minutes" value={draft.minutes} problem={minutesProblem(draft)} onChange={(minutes) => change({ minutes })} />
            min
          </>
        )}
        <p className="soft">{draft.abridged ? 'The round is then played out, and the richest wins.' : 'No clock: play until the rules end it.'}</p>
      </div>
    </section>
  );
}
