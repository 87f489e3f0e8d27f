// The set-up form's second side.

import type { Board, Rules } from '@property-tycoon/engine';
import { BACKDROPS, OPTIONS, signOf, type Currency } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { BACKDROP_NAMES } from '../../../app/shared/boards/backdrop';
import { t } from '../../../app/shared/language';
import { DECISION_SECONDS } from '../../../app/shared/setup';
import { sideOf } from '../../../app/shared/words/phrases';
import { Labelled, TextField } from '../../ui/controls/fields';
import { Setting } from '../../ui/controls/Setting';
import { cashProblem, formField, ruleProblem, seedProblem, typeRule, useForm } from './form';
import { useUnlocked } from './household';
import { HOUSE_RULES, RULE_KEYS, RULE_TOPICS } from './house-rules';
import { MixKeeper } from './Mixes';

/** A field for a sum, with the board's sign on its side. */
function Signed({ board, children }: { board: Currency; children: ReactNode }): ReactNode {
  const sign = <bdi className="unit">{signOf(board)}</bdi>;
  return (
    <>
      {sideOf(board) === 'before' && sign}
      {children}
      {sideOf(board) === 'after' && sign}
    </>
  );
}

const TIMERS = DECISION_SECONDS.map(
  (seconds) =>
    [seconds, () => (seconds === 0 ? t('Off', {}, 'timer') : t('{seconds} s', { seconds }))] as const,
);

function Handicaps({ board }: { board: Board }): ReactNode {
  const { seats, rules } = useForm();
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
              onChange={(typedCash) => useForm.setState({ seats: seats.with(index, { ...seat, typedCash }) })}
            />
          </Signed>
        </Labelled>
      ))}
    </section>
  );
}

export function GameOptions({ board }: { board: Board }): ReactNode {
  const form = useForm();
  const backdrops = useUnlocked(BACKDROPS, form.backdrop);
  return (
    <div className="stack">
      <section className="sheet">
        <h2>{t('Options')}</h2>
        <Setting
          name={t('Decision timer')}
          help={t('To buy or bid. Running out is a pass.')}
          options={TIMERS}
          {...formField(form, 'decisionSeconds')}
        />
        <Setting
          name={t('Take-backs')}
          help={t('Undo a move, until a die is thrown or a card drawn.')}
          {...formField(form, 'takeBacks')}
        />
        <Setting
          name={t('Moods')}
          help={t('Computers cheer up and sulk, and it sways their play.')}
          {...formField(form, 'moods')}
        />
        <Setting<Board['backdrop'] | ''>
          isListed
          name={t('Backdrop')}
          help={t('The season has more to win.')}
          value={form.backdrop ?? ''}
          options={[
            ['', t('The board’s own')],
            ...backdrops.map((one) => [one, BACKDROP_NAMES[one]] as const),
          ]}
          onChange={(backdrop) => useForm.setState({ backdrop: backdrop || undefined })}
        />
        <Labelled
          name={t('Seed', {}, 'of the dice')}
          help={t('The same number gives the same dice and cards.')}
        >
          <TextField
            numeric
            className="input number long"
            label={t('Seed', {}, 'of the dice')}
            placeholder={t('Random')}
            problem={seedProblem(form)}
            {...formField(form, 'seed')}
          />
        </Labelled>
      </section>
      <Handicaps board={board} />
    </div>
  );
}

function Rule({ board, rule }: { board: Board; rule: keyof Rules }): ReactNode {
  const form = useForm();
  const { range, options } = HOUSE_RULES[rule];
  const [name, help] = [HOUSE_RULES[rule].name(), HOUSE_RULES[rule].help()];
  const value = form.rules[rule] ?? OPTIONS[rule].usual;
  const onChange = (changed: unknown): void =>
    useForm.setState({ rules: { ...form.rules, [rule]: changed } });
  if (!range) return <Setting<unknown> {...{ name, help, value, options, onChange }} />;
  const field = (
    <TextField
      numeric
      label={name}
      value={form.typedRules[rule] ?? String(value)}
      problem={ruleProblem(form, rule)}
      onChange={(typed) => typeRule(rule, typed)}
    />
  );
  return (
    <Labelled name={name} help={help}>
      {range.unit === 'money' ? <Signed board={board}>{field}</Signed> : field}
      {range.unit === '%' && <span className="unit">%</span>}
    </Labelled>
  );
}

export function HouseRules({ board }: { board: Board }): ReactNode {
  const isSound = useForm((form) => RULE_KEYS.every((key) => !ruleProblem(form, key)));
  return (
    <section className="sheet house-rules">
      <h2>{t('House rules')}</h2>
      <MixKeeper mayKeep={isSound} />
      <div className="topics">
        {RULE_TOPICS.map(({ title, rules }) => (
          <section key={rules[0]}>
            <h3>{title()}</h3>
            {rules.map((rule) => (
              <Rule key={rule} board={board} rule={rule} />
            ))}
          </section>
        ))}
      </div>
    </section>
  );
}
