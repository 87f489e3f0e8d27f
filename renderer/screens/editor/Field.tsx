import { BOARD_LIMITS, MAX_MONEY } from '@property-tycoon/engine/rules';
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import type { Draft } from '../../../app/shared/boards/draft';
import { boardWord } from '../../../app/shared/boards/in-language';
import { sameName, tidyText } from '../../../app/shared/boards/names';
import { t } from '../../../app/shared/language';
import { isolated } from '../../../app/shared/words/phrases';
import { warn } from '../../state/app';
import { Select, TextField, type Options } from '../../ui/controls/fields';
import { parseWhole, rangeProblem } from '../../ui/controls/whole-number';
import { edit, keep, useEditorStore } from './store';

/** `to` gives the draft as it would be with another value. */
type Valued<Value> = { label: string; value: Value; to: (value: Value) => Draft };
type TypedProps = Valued<string> & {
  problemOf: (text: string) => string | null;
  look?: 'number' | 'name' | 'story';
};

/** The draft that the fields belong to, where they send it changed, and where with text that is still being typed. */
type Drafter = { draft?: Draft; edit: (draft: Draft) => void; keep?: typeof keep };

/** Unless a dialog gives its own, it is the editor's. */
export const Drafting = createContext<Drafter>({ edit, keep });

/** What is typed counts on Enter or on leaving the field, as one step to undo. Escape takes it back. */
export function TypedField({ label, value, to, problemOf, look }: TypedProps): ReactNode {
  const drafting = use(Drafting);
  const [typed, setTyped] = useState<{ text: string; over: string } | null>(null);
  const text = typed?.over === value ? typed.text : value;
  const problem = text === value ? null : problemOf(tidyText(text));
  const sayIfDropped = useEffectEvent(() => {
    const values = { label, text: isolated(text.slice(0, BOARD_LIMITS.nameLength)), problem: problem ?? '' };
    if (problem) warn(t('{label} was not changed to “{text}”. {problem}', values));
  });
  useEffect(() => () => sayIfDropped(), []);

  const changed = (words: string): Draft | undefined =>
    words === value || problemOf(tidyText(words)) ? undefined : to(tidyText(words));
  const onType = (next: string): void => {
    setTyped({ text: next, over: value });
    drafting.keep?.(changed(next));
  };
  const onBlur = (): void => {
    const draft = changed(text);
    if (!problem) setTyped(null);
    if (draft) drafting.edit(draft);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    // While there is typing to take back, Ctrl+Z belongs to the field.
    if (text !== value) event.stopPropagation();
    if (event.key === 'Escape') onType(value);
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onBlur();
  };
  const control = { value: text, dir: look === 'number' ? undefined : 'auto', onBlur, onKeyDown };
  const area = {
    ...control,
    className: 'input',
    'aria-label': label,
    'aria-invalid': !!problem || undefined,
  };
  return (
    <label className={look === 'name' || look === 'story' ? 'field wide' : 'field'}>
      <span className="soft">{label}</span>
      {look === 'story' ? (
        <textarea {...area} onChange={({ target }) => onType(target.value)} />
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

export const tooLong = (text: string, longest: number): string | null =>
  tidyText(text).length > longest ? t('Use {longest} characters at most.', { longest }) : null;

/** A stock name is taken both as it is stored and as it is shown. */
export function boardNameProblem(name: string, taken: string[] = []): string | null {
  if (taken.some((other) => sameName(other, name) || sameName(boardWord(other), name)))
    return t('That name is taken.');
  return tidyText(name) ? tooLong(name, BOARD_LIMITS.nameLength) : t('This cannot be empty.');
}

export function NameField({ taken, ...field }: Valued<string> & { taken?: string[] }): ReactNode {
  return <TypedField {...field} look="name" problemOf={(name) => boardNameProblem(name, taken)} />;
}

export function NumberField(props: Valued<number> & { least?: number; most?: number }): ReactNode {
  const { label, value, to, least = 0, most = MAX_MONEY } = props;
  const { draft = useEditorStore.getState().editor?.draft } = use(Drafting);
  const whole = (text: string): number | null => parseWhole(text, draft);
  const field = { label, value: String(value), to: (text: string) => to(whole(text) ?? value) };
  return (
    <TypedField {...field} look="number" problemOf={(text) => rangeProblem(`${whole(text)}`, least, most)} />
  );
}

export function ListField<Value extends string | number>(
  props: Valued<Value> & { options: Options<Value> },
): ReactNode {
  const drafting = use(Drafting);
  return (
    <label className="field wide">
      <span className="soft">{props.label}</span>
      <Select {...props} onChange={(value) => drafting.edit(props.to(value))} />
    </label>
  );
}
