import { BOARD_LIMITS, MAX_MONEY } from '@property-tycoon/engine/rules';
import { useEffect, useEffectEvent, useState, type KeyboardEvent, type ReactNode } from 'react';
import { boardWord } from '../../../app/shared/boards/in-language';
import { sameName, tidyText } from '../../../app/shared/boards/names';
import { t } from '../../../app/shared/language';
import { boardShape } from '../../../app/shared/schemas/engine';
import { isolated } from '../../../app/shared/words/phrases';
import { warn } from '../../state/app';
import { Select, TextField, type Options } from '../../ui/controls/fields';
import { parseWhole, rangeProblem } from '../../ui/controls/whole-number';
import { rehearse, useEditorStore } from './store';

/** On the editor's screen, its `onChange` must do nothing but `edit`, since typing rehearses it. */
interface Valued<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface TypedProps extends Valued<string> {
  problemOf: (text: string) => string | null;
  look: 'number' | 'sign' | 'name' | 'story';
}

/** What is typed counts on Enter or on leaving the field, as one step to undo. Escape takes it back. */
function TypedField({ label, value, onChange, problemOf, look }: TypedProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; over: string } | null>(null);
  const text = typed?.over === value ? typed.text : value;
  const problem = text === value ? null : problemOf(tidyText(text));
  const isPending = text !== value && !problem;
  const commit = (): void => onChange(tidyText(text));
  const keep = useEffectEvent(() => (isPending ? rehearse(commit) : undefined));
  useEffect(() => keep(), [text, value]);
  const sayIfDropped = useEffectEvent(() => {
    const values = { label, text: isolated(text.slice(0, BOARD_LIMITS.nameLength)), problem: problem ?? '' };
    if (problem) warn(t('{label} was not changed to “{text}”. {problem}', values));
  });
  useEffect(() => () => sayIfDropped(), []);

  const onBlur = (): void => {
    if (!problem) setTyped(null);
    if (isPending) commit();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    // While there is typing to take back, Ctrl+Z belongs to the field.
    if (text !== value) event.stopPropagation();
    if (event.key === 'Escape') setTyped(null);
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onBlur();
  };
  const onType = (next: string): void => setTyped({ text: next, over: value });
  const control = { value: text, dir: look === 'number' ? undefined : 'auto', onBlur, onKeyDown };
  return (
    <label className={look === 'name' || look === 'story' ? 'field wide' : 'field'}>
      <span className="soft">{label}</span>
      {look === 'story' ? (
        <textarea
          className="input"
          aria-label={label}
          aria-invalid={problem ? true : undefined}
          onChange={({ target }) => onType(target.value)}
          {...control}
        />
      ) : (
        <TextField numeric={look === 'number'} {...{ label, problem }} onChange={onType} {...control} />
      )}
      {look === 'story' && problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </label>
  );
}

function lengthProblem(text: string, longest: number): string | null {
  return tidyText(text).length > longest ? t('Use {longest} characters at most.', { longest }) : null;
}

/** A stock name is taken both as it is stored and as it is shown. */
export function nameProblem(name: string, taken: string[]): string | null {
  if (taken.some((other) => sameName(other, name) || sameName(boardWord(other), name)))
    return t('That name is taken.');
  return tidyText(name) ? lengthProblem(name, BOARD_LIMITS.nameLength) : t('This cannot be empty.');
}

export function NameField({ taken = [], ...field }: Valued<string> & { taken?: string[] }): ReactNode {
  return <TypedField {...field} look="name" problemOf={(name) => nameProblem(name, taken)} />;
}

export function SignField(field: Valued<string>): ReactNode {
  const problemOf = (sign: string): string | null =>
    boardShape.shape.currency.safeParse(sign).success
      ? null
      : t('Use a sign or up to {most} letters, such as € or kr.', { most: BOARD_LIMITS.currencyLength });
  return <TypedField {...field} look="sign" problemOf={problemOf} />;
}

export function StoryField(field: Valued<string>): ReactNode {
  return (
    <TypedField {...field} look="story" problemOf={(text) => lengthProblem(text, BOARD_LIMITS.cardLength)} />
  );
}

export function NumberField(props: Valued<number> & { least?: number; most?: number }): ReactNode {
  const { label, value, onChange, least = 0, most = MAX_MONEY } = props;
  const whole = (figure: string): number | null =>
    parseWhole(figure, useEditorStore.getState().editor?.draft);
  return (
    <TypedField
      look="number"
      label={label}
      value={String(value)}
      problemOf={(figure) => rangeProblem(String(whole(figure) ?? ''), least, most)}
      onChange={(figure) => onChange(whole(figure) ?? value)}
    />
  );
}

export function ListField<Value extends string>(
  props: Valued<Value> & { options: Options<Value> },
): ReactNode {
  return (
    <label className="field wide">
      <span className="soft">{props.label}</span>
      <Select {...props} />
    </label>
  );
}
