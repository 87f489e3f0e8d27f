import type { Board } from '@property-tycoon/engine';
import { BACKDROPS } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { BACKDROP_NAMES } from '../../../app/shared/boards/backdrop';
import { t } from '../../../app/shared/language';
import { DECISION_SECONDS } from '../../../app/shared/setup';
import { useUnlocked } from '../../state/players';
import { Choice, Labelled, Select, Switch, TextField } from '../../ui/controls/fields';
import { cashProblem, fieldOf, seedProblem, useDraft } from './draft';
import { Signed } from './Signed';

const TIMERS = DECISION_SECONDS.map(
  (seconds) =>
    [seconds, () => (seconds === 0 ? t('Off', {}, 'timer') : t('{seconds} s', { seconds }))] as const,
);

function Handicaps({ board }: { board: Board }): ReactNode {
  const { seats, rules } = useDraft();
  return (
    <section className="sheet">
      <h2>{t('Head starts')}</h2>
      <p className="soft">{t('Give a seat its own starting cash, to even the game up.')}</p>
      {seats.map((seat, index) => (
        <Labelled key={seat.token} name={seat.name}>
          <Signed board={board}>
            <TextField
              numeric
              label={t('Cash of player {number}', { number: index + 1 })}
              placeholder={String(rules.startingCash)}
              value={seat.typedCash ?? ''}
              problem={cashProblem(seat)}
              onChange={(typedCash) =>
                useDraft.setState({ seats: seats.with(index, { ...seat, typedCash }) })
              }
            />
          </Signed>
        </Labelled>
      ))}
    </section>
  );
}

export function GameOptions({ board }: { board: Board }): ReactNode {
  const draft = useDraft();
  const change = useDraft.setState;
  const backdrops = useUnlocked(BACKDROPS, draft.backdrop);
  return (
    <div className="stack">
      <section className="sheet">
        <h2>{t('Options')}</h2>
        <Labelled name={t('Decision timer')} help={t('To buy or bid. Running out is a pass.')}>
          <Choice
            label={t('Decision timer')}
            value={draft.decisionSeconds}
            options={TIMERS}
            onChange={(decisionSeconds) =>
              change({ decisionSeconds, timerIsChosen: true, beforeFamily: null })
            }
          />
        </Labelled>
        <Labelled name={t('Take-backs')} help={t('Undo a move, until a die is thrown or a card drawn.')}>
          <Switch
            label={t('Take-backs')}
            value={draft.takeBacks}
            onChange={(takeBacks) => change({ takeBacks, beforeFamily: null })}
          />
        </Labelled>
        <Labelled name={t('Moods')} help={t('Computers cheer up and sulk, and it sways their play.')}>
          <Switch label={t('Moods')} {...fieldOf(draft, 'moods')} />
        </Labelled>
        <Labelled name={t('Backdrop')} help={t('The season has more to win.')}>
          <Select
            label={t('Backdrop')}
            value={draft.backdrop ?? ''}
            options={[
              ['', t('The board’s own')],
              ...backdrops.map((one) => [one, BACKDROP_NAMES[one]] as const),
            ]}
            onChange={(backdrop) => change({ backdrop: backdrop || undefined })}
          />
        </Labelled>
        <Labelled
          name={t('Seed', {}, 'of the dice')}
          help={t('The same number gives the same dice and cards.')}
        >
          <TextField
            numeric
            className="input number long"
            label={t('Seed', {}, 'of the dice')}
            placeholder={t('Random')}
            problem={seedProblem(draft)}
            {...fieldOf(draft, 'seed')}
          />
        </Labelled>
      </section>
      <Handicaps board={board} />
    </div>
  );
}
