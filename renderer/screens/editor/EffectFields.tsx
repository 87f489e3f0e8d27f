import type { CardEffect } from '@property-tycoon/engine';
import {
  BOARD_RANGES,
  EFFECT_KINDS,
  effectEntry,
  effectValue,
  namedSquare,
} from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import type { Draft } from '../../../app/shared/boards/draft';
import { boardInLanguage } from '../../../app/shared/boards/in-language';
import { t } from '../../../app/shared/language';
import { CHOICE_LABELS, effectLabel } from '../../../app/shared/words/effects';
import { withEffect, type Copies } from './edits';
import { ListField, NumberField } from './Field';

type Kind = CardEffect['kind'];
/** `likelySum` is what a newly chosen effect pays or charges. */
type Choosing = { draft: Draft; cards: Copies; likelySum?: number };

/** An effect of another kind, which keeps what it can of the old one. */
function effectOfKind(kind: Kind, old: CardEffect | null, { draft, likelySum = 50 }: Choosing): CardEffect {
  const needed = Object.entries(effectEntry({ kind }).fields).filter(([, field]) => !('optional' in field));
  const values = needed.map(([name, field]) => {
    if (field.holds === 'square') return [name, (old && namedSquare(old)) ?? 1];
    if (field.holds === 'deck') return [name, Object.keys(draft.decks).at(-1)];
    if (field.holds === 'choice') return [name, field.among[0]];
    return [
      name,
      field.usual ?? (field.holds !== 'money' ? 1 : old && 'amount' in old ? old.amount : likelySum),
    ];
  });
  return { kind, ...Object.fromEntries(values) } as CardEffect;
}

/** The usual rent, or a multiple: of that rent at a station, and of the dice at a utility. */
function multiples(effect: CardEffect, now: number): [number, string][] {
  const ofDice = effectValue(effect, 'to') === 'utility';
  const label = (times: number): string =>
    ofDice ? t('{times} × the dice', { times }) : t('{times} × the rent', { times });
  const offered = [...new Set([0, 2, 3, 4, 5, 10, 15, 20, now])].sort((a, b) => a - b);
  return offered.map((times) => [times, times ? label(times) : t('The usual rent')]);
}

function Control({ draft, cards, effect, name }: Choosing & { effect: CardEffect; name: string }): ReactNode {
  const [field, { squares, deckNames }] = [effectEntry(effect).fields[name], boardInLanguage(draft)];
  const [label, value] = [effectLabel(effect.kind, name), effectValue(effect, name) ?? 0];
  const to = (chosen: number | string): Draft => {
    const fields = Object.entries({ ...effect, [name]: chosen }).filter(
      ([key, held]) => held || key !== 'times',
    );
    return withEffect(draft, cards, Object.fromEntries(fields) as CardEffect);
  };
  const list = { label, to, value };
  const figure = { ...list, value: Number(value) };
  switch (field.holds) {
    case 'money':
    case 'turns':
      return <NumberField {...figure} {...BOARD_RANGES[field.holds]} />;
    case 'steps':
      return <NumberField {...figure} least={BOARD_RANGES.steps.least} most={squares.length - 1} />;
    case 'times':
      return <ListField {...figure} options={multiples(effect, figure.value)} />;
    case 'square':
      return (
        <ListField {...figure} options={squares.map(({ name }, at) => [at + 1, `${at + 1}. ${name}`])} />
      );
    case 'deck':
      return <ListField {...list} options={Object.entries(deckNames)} />;
    case 'choice':
      return <ListField {...list} options={field.among.map((choice) => [choice, CHOICE_LABELS[choice]])} />;
  }
}

/** Chooses a card's effect and its figures. */
export function EffectFields(props: Choosing): ReactNode {
  const { draft, cards } = props;
  const { effect } = draft.decks[cards.deck][cards.at[0]];
  const kinds = EFFECT_KINDS.map((kind): [Kind | '', string] => [kind, effectLabel(kind)]);
  const names = Object.keys(effect ? effectEntry(effect).fields : {});
  return (
    <>
      <ListField
        label={t('Effect')}
        value={effect?.kind ?? ''}
        options={effect ? kinds : [['', t('Choose what it does…')], ...kinds]}
        to={(kind) => withEffect(draft, cards, kind ? effectOfKind(kind, effect, props) : null)}
      />
      {effect && names.map((name) => <Control key={name} {...props} effect={effect} name={name} />)}
    </>
  );
}
