import { BOARD_LIMITS, MAX_MONEY } from '@property-tycoon/engine/rules';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { sameName, tidyText } from '../../../app/shared/boards/names';
import { t } from '../../../app/shared/language';
import { boardShape } from '../../../app/shared/schemas/engine';
import { Select, TextField, type Options } from '../../ui/controls/fields';
import { parseWhole, rangeProblem } from '../../ui/controls/whole-number';
import { useEditorStore } from './store';

interface Valued<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Typing {
  text: string;
  problem: string | null;
  onType: (text: string) => void;
  handlers: { onBlur: () => void; onKeyDown: (event: KeyboardEvent) => void };
}

/** What is typed counts on Enter or on leaving the field, as one step to undo. Escape takes it back. */
function useTyping(
  value: string,
  problemOf: (text: string) => string | null,
  commit: (text: string) => void,
): Typing {
  const [typed, setTyped] = useState<{ text: string; over: string } | null>(null);
  const text = typed?.over === value ? typed.text : value;
  const problem = text === value ? null : problemOf(text);
  const finish = (): void => {
    if (problem) return;
    setTyped(null);
    if (text !== value) commit(text);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    // While there is typing to take back, Ctrl+Z belongs to the field.
    if (text !== value) event.stopPropagation();
    if (event.key === 'Escape') setTyped(null);
    if (event.key !== 'Enter') return;
    event.preventDefault();
    finish();
  };
  return {
    text,
    problem,
    onType: (next) => setTyped({ text: next, over: value }),
    handlers: { onBlur: finish, onKeyDown },
  };
}

function lengthProblem(text: string, longest: number): string | null {
  return tidyText(text).length > longest ? t('Use {longest} characters at most.', { longest }) : null;
}

export function nameProblem(name: string, taken: string[]): string | null {
  if (taken.some((other) => sameName(other, name))) return t('That name is taken.');
  return tidyText(name) ? lengthProblem(name, BOARD_LIMITS.nameLength) : t('This cannot be empty.');
}

function Captioned({
  label,
  wide,
  children,
}: {
  label: string;
  wide?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <label className={wide ? 'field wide' : 'field'}>
      <span className="soft">{label}</span>
      {children}
    </label>
  );
}

export function NameField({
  label,
  value,
  onChange,
  taken = [],
}: Valued<string> & { taken?: string[] }): ReactNode {
  const others = taken.filter((other) => other !== value);
  const problemOf = (text: string): string | null => nameProblem(text, others);
  const { text, problem, onType, handlers } = useTyping(value, problemOf, (name) => onChange(tidyText(name)));
  return (
    <Captioned wide label={label}>
      <TextField dir="auto" label={label} value={text} problem={problem} onChange={onType} {...handlers} />
    </Captioned>
  );
}

export function SignField({ label, value, onChange }: Valued<string>): ReactNode {
  const problemOf = (sign: string): string | null =>
    boardShape.shape.currency.safeParse(tidyText(sign)).success
      ? null
      : t('Use a sign or up to {most} letters, such as € or kr.', { most: BOARD_LIMITS.currencyLength });
  const { text, problem, onType, handlers } = useTyping(value, problemOf, (sign) => onChange(tidyText(sign)));
  return (
    <Captioned label={label}>
      <TextField dir="auto" label={label} value={text} problem={problem} onChange={onType} {...handlers} />
    </Captioned>
  );
}

export function WordsField({ label, value, onChange }: Valued<string>): ReactNode {
  const { text, problem, onType, handlers } = useTyping(
    value,
    (words) => lengthProblem(words, BOARD_LIMITS.cardLength),
    (words) => onChange(tidyText(words)),
  );
  return (
    <Captioned wide label={label}>
      <textarea
        className="input"
        dir="auto"
        aria-label={label}
        aria-invalid={problem ? true : undefined}
        value={text}
        onChange={({ target }) => onType(target.value)}
        {...handlers}
      />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </Captioned>
  );
}

export function NumberField({
  label,
  value,
  onChange,
  least = 0,
  most = MAX_MONEY,
}: Valued<number> & { least?: number; most?: number }): ReactNode {
  const whole = (figure: string): number | null =>
    parseWhole(figure, useEditorStore.getState().editor?.draft);
  const { text, problem, onType, handlers } = useTyping(
    String(value),
    (figure) => rangeProblem(String(whole(figure) ?? ''), least, most),
    (figure) => onChange(whole(figure) ?? value),
  );
  return (
    <Captioned label={label}>
      <TextField numeric label={label} value={text} problem={problem} onChange={onType} {...handlers} />
    </Captioned>
  );
}

export function ListField<Value extends string>(
  props: Valued<Value> & { options: Options<Value> },
): ReactNode {
  return (
    <Captioned wide label={props.label}>
      <Select {...props} />
    </Captioned>
  );
}
