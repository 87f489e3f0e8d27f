import type { ReactNode } from 'react';
import { DECISION_SECONDS } from '../../../app/shared/setup';
import { Choice, Labelled, Switch, TextField, type Options } from '../../ui/controls/fields';
import { BoardChoice } from './BoardChoice';
import { minutesProblem, seedProblem, useDraft } from './draft';

const LENGTHS: Options<boolean> = [
  [false, 'Full game'],
  [true, 'Abridged'],
];
const TIMERS = DECISION_SECONDS.map((seconds) => [seconds, seconds === 0 ? 'Off' : `${seconds} s`] as const);

export function GameOptions(): ReactNode {
  const draft = useDraft();
  const change = useDraft.setState;
  return (
    <section className="sheet">
      <h2>Game</h2>
      <BoardChoice />
      <Labelled
        name="Length"
        help={draft.abridged ? 'The richest wins when time runs out.' : 'The last player left wins.'}
      >
        <Choice
          label="Length"
          value={draft.abridged}
          options={LENGTHS}
          onChange={(abridged) => change({ abridged })}
        />
      </Labelled>
      {draft.abridged && (
        <Labelled name="Minutes" help="The round in progress is then played out.">
          <TextField
            numeric
            label="Minutes"
            value={draft.minutes}
            problem={minutesProblem(draft)}
            onChange={(minutes) => change({ minutes })}
          />
        </Labelled>
      )}
      <Labelled name="Decision timer" help="To buy or bid. Running out is a pass.">
        <Choice
          label="Decision timer"
          value={draft.decisionSeconds}
          options={TIMERS}
          onChange={(decisionSeconds) => change({ decisionSeconds })}
        />
      </Labelled>
      <Labelled name="Take-backs" help="Undo a move, until a die is thrown or a card drawn.">
        <Switch label="Take-backs" value={draft.takeBacks} onChange={(takeBacks) => change({ takeBacks })} />
      </Labelled>
      <Labelled name="Moods" help="Computers cheer up and sulk, and it sways their play.">
        <Switch label="Moods" value={draft.moods} onChange={(moods) => change({ moods })} />
      </Labelled>
      <Labelled name="Seed" help="The same number gives the same dice and cards.">
        <TextField
          numeric
          className="input number long"
          label="Seed"
          placeholder="Random"
          value={draft.seed}
          problem={seedProblem(draft)}
          onChange={(seed) => change({ seed })}
        />
      </Labelled>
    </section>
  );
}
