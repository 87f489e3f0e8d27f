// The kind of game, its board and its length.

import { PRESETS, STANDARD_BOARD, type PresetName } from '@property-tycoon/engine';
import { Clock } from 'lucide-react';
import { useEffect, useId, type ReactNode } from 'react';
import { boardWord } from '../../../app/shared/boards/in-language';
import type { BoardEntry } from '../../../app/shared/contract/boards';
import { phrase, t } from '../../../app/shared/language';
import { bareTable } from '../../board/square-facts';
import { Thumbnail } from '../../board/Thumbnail';
import { ART, type ArtName } from '../../ui/art/files';
import { Choice, TextField, type Options } from '../../ui/controls/fields';
import { chooseBoard, chooseRules, formField, FIRST_FORM, minutesProblem, useForm } from './form';
import { describeRoundLimit, PRESET_NAMES, presetOf } from './house-rules';
import type { Forecast } from './length';
import { MixChoice } from './Mixes';

const CARDS: [preset: PresetName, art: ArtName, tint: string][] = [
  ['tycoon', 'hotel', '#f0a92e'],
  ['family', 'house', '#8fc7c4'],
  ['pocket', 'cat', '#f2b8cf'],
  ['classic', 'station', '#e58f78'],
  ['veteran', 'tax', '#9db4d6'],
  ['boxed', 'potLuck', '#b5c98a'],
];

export function GameKinds({ lengthOf }: Pick<Forecast, 'lengthOf'>): ReactNode {
  const rules = useForm((form) => form.rules);
  const chosen = presetOf(rules);
  const group = useId();
  return (
    <section className="sheet">
      <header className="row">
        <h2>{t('What kind of game?')}</h2>
        <p className="soft">{!chosen && t('Your own mix of rules.')}</p>
        <MixChoice />
      </header>
      <div className="kinds" role="radiogroup" aria-label={t('Kind of game')}>
        {CARDS.map(([preset, art, tint]) => (
          <label className="pick kind framed" key={preset} style={{ '--tint': tint }}>
            <input
              type="radio"
              name={group}
              aria-label={PRESET_NAMES[preset].name()}
              aria-describedby={group + preset}
              checked={preset === chosen}
              onChange={() => chooseRules(PRESETS[preset])}
            />
            <span className="sunburst">
              <img src={ART[art]} alt="" />
              <b>{PRESET_NAMES[preset].name()}</b>
            </span>
            <span className="about-kind stack" id={group + preset}>
              <span>{PRESET_NAMES[preset].help()}</span>{' '}
              <b>
                <Clock aria-hidden />
                {lengthOf(preset)}
              </b>
            </span>
          </label>
        ))}
      </div>
    </section>
  );
}

export function BoardChoice({ entries }: { entries?: BoardEntry[] }): ReactNode {
  const boardId = useForm((form) => form.boardId);
  const deleted = entries?.every(({ id }) => id !== boardId);
  const group = useId();
  useEffect(() => {
    if (deleted) chooseBoard(FIRST_FORM.boardId, STANDARD_BOARD);
  }, [deleted]);
  return (
    <section className="sheet titled-aside abreast">
      <h2>{t('Where?')}</h2>
      <div className="boards-to-pick" role="radiogroup" aria-label={t('Board')}>
        {entries?.map(({ id, board }) => (
          <label className="pick framed" key={id}>
            <input
              type="radio"
              name={group}
              checked={id === boardId}
              onChange={() => chooseBoard(id, board)}
            />
            <div aria-hidden>
              <Thumbnail table={bareTable(board)} setup={{ seats: [] }} />
            </div>
            <span>
              <b>{boardWord(board.name)}</b>{' '}
              {t('{count, plural, one {# square} other {# squares}}', { count: board.squares.length })}
            </span>
          </label>
        ))}
      </div>
    </section>
  );
}

const LENGTHS: Options<boolean> = [
  [false, phrase('Full game')],
  [true, phrase('Abridged', 'a game with a time limit')],
];

export function TimeLimit(): ReactNode {
  const form = useForm();
  const { roundLimit } = form.rules;
  const fullLength = roundLimit
    ? describeRoundLimit(roundLimit)
    : t('Play to the end. An abridged game has a time limit.');
  return (
    <section className="sheet titled-aside abreast">
      <h2>{t('How long?')}</h2>
      <div className="row time-limit">
        <Choice label={t('Length', {}, 'of a game')} options={LENGTHS} {...formField(form, 'abridged')} />
        {form.abridged && (
          <>
            <TextField
              numeric
              label={t('Minutes')}
              problem={minutesProblem(form)}
              {...formField(form, 'minutes')}
            />
            {t('min', {}, 'short for minutes')}
          </>
        )}
        <p className="soft">
          {form.abridged ? t('The round is then played out, and the richest wins.') : fullLength}{' '}
          {form.decisionSeconds > 0 &&
            t('You have {seconds} seconds to buy or bid.', { seconds: form.decisionSeconds })}
        </p>
      </div>
    </section>
  );
}
