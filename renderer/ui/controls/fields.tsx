import { Delete, Space } from 'lucide-react';
import { useId, useState, type ComponentProps, type PropsWithChildren, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { t, type Phrase } from '../../../app/shared/language';
import { useDevice } from '../../input/device';
import type { Field } from '../../state/app';
import { Button } from './Button';
import { Dialog } from './Dialog';
import './fields.css';
import { ungrouped } from './whole-number';

interface Valued<Value> extends Field<Value> {
  label: string;
}

export type Options<Value> = readonly (readonly [value: Value, label: ReactNode | Phrase])[];

interface Chosen<Value> extends Valued<Value> {
  options: Options<Value>;
}

export function worded(caption: ReactNode | Phrase): ReactNode {
  return typeof caption === 'function' ? caption() : caption;
}

/** A row with a name and a line of explanation on the left, and its control on the right. */
export function Labelled({
  name,
  help,
  children,
}: PropsWithChildren<{ name: string; help?: string }>): ReactNode {
  return (
    <div className="labelled row">
      <div className="caption">
        <b>{name}</b>
        {help && <p className="soft">{help}</p>}
      </div>
      {children}
    </div>
  );
}

/** A few options side by side. */
export function Choice<Value>({ label, value, options, onChange }: Chosen<Value>): ReactNode {
  const group = useId();
  return (
    <div className="choice framed" role="radiogroup" aria-label={label}>
      {options.map(([option, caption]) => (
        <label key={String(option)}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {worded(caption)}
        </label>
      ))}
    </div>
  );
}

export function Select<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: Chosen<Value>): ReactNode {
  // Only a real key or click opens a select's own list, so a controller is given a dialog.
  const [hasDialog, setDialog] = useState(false);
  const choose = (option: Value): void => {
    setDialog(false);
    if (option !== value) onChange(option);
  };
  return (
    <>
      <select
        className="select"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(options[event.target.selectedIndex][0])}
        onClick={() => setDialog(useDevice.getState().device === 'controller')}
      >
        {options.map(([option, caption]) => (
          <option key={option} value={option}>
            {worded(caption)}
          </option>
        ))}
      </select>
      {hasDialog &&
        createPortal(
          <Dialog title={label} onClose={() => setDialog(false)}>
            <div className="stack">
              {options.map(([option, caption]) => (
                <Button
                  key={option}
                  aria-pressed={option === value}
                  data-first={option === value || undefined}
                  onClick={() => choose(option)}
                >
                  {worded(caption)}
                </Button>
              ))}
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}

export function Switch({ label, value, onChange }: Valued<boolean>): ReactNode {
  return (
    <input
      className="switch framed"
      type="checkbox"
      role="switch"
      aria-label={label}
      checked={value}
      onChange={(event) => onChange(event.target.checked)}
    />
  );
}

export function Slider({ label, value, onChange }: Valued<number>): ReactNode {
  return (
    <input
      className="slider"
      type="range"
      min={0}
      max={100}
      step={5}
      aria-label={label}
      value={Math.round(value * 100)}
      onChange={(event) => onChange(event.target.valueAsNumber / 100)}
    />
  );
}

const DIGITS = [...'1234567890'];

interface KeypadProps extends Field<string> {
  label: string;
  numeric?: boolean;
  onClose: () => void;
}

/** Fills in a field for someone with no keyboard. The field changes only on Done. */
function Keypad({ label, numeric, value, onChange, onClose }: KeypadProps): ReactNode {
  const [edited, setEdited] = useState<string | null>(null);
  const text = edited ?? value;
  // The first key replaces what was there, and a word starts with a capital.
  const add = (key: string): void =>
    setEdited(`${edited ?? ''}${/\S$/.test(edited ?? '') ? key.toLowerCase() : key}`);
  const keys = numeric ? DIGITS : [...t('ABCDEFGHIJKLMNOPQRSTUVWXYZ', {}, 'letters for names'), ...DIGITS];
  const finish = (): void => {
    onChange(text);
    onClose();
  };
  const done = (
    <Button look="primary" onClick={finish}>
      {t('Done')}
    </Button>
  );
  return (
    <Dialog title={label} onClose={onClose} buttons={done}>
      <div className={numeric ? 'keypad numeric' : 'keypad'}>
        <output className="input">{text}</output>
        {keys.map((key) => (
          <Button key={key} onClick={() => add(key)}>
            {key}
          </Button>
        ))}
        {!numeric && (
          <Button icon={Space} aria-label={t('Space', {}, 'key')} onClick={() => setEdited(`${text} `)} />
        )}
        <Button
          icon={Delete}
          aria-label={t('Delete')}
          onClick={() => setEdited([...text].slice(0, -1).join(''))}
        />
      </div>
    </Dialog>
  );
}

type TextFieldProps = Valued<string> &
  Omit<ComponentProps<'input'>, 'value' | 'onChange'> & {
    problem?: string | null;
    numeric?: boolean;
    onEnter?: () => void;
  };

/** Its problem, if it has one, is shown straight after it. A controller fills it in from a keypad, and so does a finger if it is a number. */
export function TextField({
  label,
  onChange,
  problem,
  numeric,
  onEnter,
  ...rest
}: TextFieldProps): ReactNode {
  const problemId = useId();
  const isTouched = useDevice(({ device }) => device === 'touch');
  const [hasKeypad, setKeypad] = useState(false);
  // A sum is shown as it was typed, but handed on as any language will read it.
  const [typed, setTyped] = useState('');
  const onType = (text: string): void => {
    setTyped(text);
    onChange(numeric ? ungrouped(text) : text);
  };
  return (
    <>
      <input
        className={numeric ? 'input number' : 'input'}
        inputMode={numeric ? (isTouched ? 'none' : 'numeric') : undefined}
        autoComplete="off"
        aria-label={label}
        aria-invalid={problem ? true : undefined}
        aria-describedby={problem ? problemId : undefined}
        onChange={(event) => onType(event.target.value)}
        onFocus={numeric ? (event) => event.target.select() : undefined}
        onClick={() =>
          setKeypad(useDevice.getState().device === 'controller' || (isTouched && numeric === true))
        }
        onKeyDown={(event) => {
          if (!onEnter || event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          // Or the same stroke would press the button that gets the focus next.
          event.preventDefault();
          onEnter();
        }}
        {...rest}
        value={numeric && ungrouped(typed) === rest.value ? typed : rest.value}
      />
      {hasKeypad &&
        createPortal(
          <Keypad {...{ label, numeric, onChange }} value={rest.value} onClose={() => setKeypad(false)} />,
          document.body,
        )}
      {problem && (
        <p className="problem" id={problemId} role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
