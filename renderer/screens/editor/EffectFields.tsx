import type { CardEffect } from '@property-tycoon/engine';
import {
  BOARD_RANGES,
  EFFECT_KINDS,
  effectEntry,
  effectValue,
  namedSquare,
  type EffectField,
} from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import type { Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import { CHOICE_LABELS, effectLabel } from '../../../app/shared/words/effects';
import { ListField, NumberField } from './Field';

type Kind = CardEffect['kind'];

interface Choosing {
  board: Draft;
  effect: CardEffect | null;
  /** What a newly chosen effect pays or charges. */
  likelySum?: number;
}

/** A field's first value, which keeps what it can of the old effect. */
function firstValue(field: EffectField, { board, effect, likelySum = 50 }: Choosing): number | string {
  switch (field.holds) {
    case 'money':
      return field.usual ?? (effect && 'amount' in effect ? effect.amount : likelySum);
    case 'steps':
    case 'turns':
    case 'times':
      return field.usual ?? 1;
    case 'square':
      return (effect && namedSquare(effect)) ?? 1;
    case 'deck':
      return Object.keys(board.decks).at(-1) ?? '';
    case 'choice':
      return field.among[0];
  }
}

export function effectOfKind(kind: Kind, choosing: Choosing): CardEffect {
  const needed = Object.entries(effectEntry({ kind }).fields).filter(([, field]) => !('optional' in field));
  const values = needed.map(([name, field]) => [name, firstValue(field, choosing)]);
  return { kind, ...Object.fromEntries(values) } as CardEffect;
}

/** The usual rent, or a multiple: of that rent at a station, and of the dice at a utility. */
function multiples(effect: CardEffect, now: number | string | undefined): [string, string][] {
  const ofDice = effectValue(effect, 'to') === 'utility';
  const offered = [...new Set([2, 3, 4, 5, 10, 15, 20, Number(now ?? 2)])].sort((a, b) => a - b);
  return [
    ['', t('The usual rent')],
    ...offered.map((times): [string, string] => [
      `${times}`,
      ofDice ? t('{times} × the dice', { times }) : t('{times} × the rent', { times }),
    ]),
  ];
}

interface ControlProps {
  draft: Draft;
  effect: CardEffect;
  name: string;
  onEffect: (effect: CardEffect) => void;
}

function Control({ draft, effect, name, onEffect }: ControlProps): ReactNode {
  const field = effectEntry(effect).fields[name];
  const [label, value] = [effectLabel(effect.kind, name), effectValue(effect, name)];
  const onChange = (chosen?: number | string): void => {
    const fields = Object.entries({ ...effect, [name]: chosen }).filter(([, held]) => held !== undefined);
    onEffect(Object.fromEntries(fields) as CardEffect);
  };
  const figure = { label, value: Number(value), onChange };
  const list = { label, value: String(value), onChange };
  switch (field.holds) {
    case 'money':
    case 'turns':
      return <NumberField {...figure} {...BOARD_RANGES[field.holds]} />;
    case 'times':
      return (
        <ListField
          {...list}
          value={String(value ?? '')}
          options={multiples(effect, value)}
          onChange={(times) => onChange(Number(times) || undefined)}
        />
      );
    case 'steps':
      return <NumberField {...figure} least={BOARD_RANGES.steps.least} most={draft.squares.length - 1} />;
    case 'square':
      return (
        <ListField
          {...list}
          options={draft.squares.map(({ name }, at) => [String(at + 1), `${at + 1}. ${name}`])}
          onChange={(to) => onChange(Number(to))}
        />
      );
    case 'deck':
      return <ListField {...list} options={Object.entries(draft.deckNames)} />;
    case 'choice':
      return <ListField {...list} options={field.among.map((choice) => [choice, CHOICE_LABELS[choice]()])} />;
  }
}

/** Chooses an effect and its figures. */
export function EffectFields(props: Choosing & { onChange: (effect: CardEffect) => void }): ReactNode {
  const { board, effect, onChange } = props;
  const kinds = EFFECT_KINDS.map((kind): [Kind | '', string] => [kind, effectLabel(kind)]);
  return (
    <>
      <ListField
        label={t('Effect')}
        value={effect?.kind ?? ''}
        options={effect ? kinds : [['', t('Choose what it does…')], ...kinds]}
        onChange={(kind) => kind && onChange(effectOfKind(kind, props))}
      />
      {effect &&
        Object.keys(effectEntry(effect).fields).map((name) => (
          <Control
            key={name}
            draft={boardInLanguage(board)}
            effect={effect}
            name={name}
            onEffect={onChange}
          />
        ))}
    </>
  );
}
