import { Delete, Space } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { Field } from '../../state/app';
import { Button } from './Button';
import { Dialog } from './Dialog';
import './keypad.css';

const DIGITS = [...'1234567890'];

interface KeypadProps extends Field<string> {
  label: string;
  numeric?: boolean;
  onClose: () => void;
}

/** Fills in a field for someone with no keyboard. The field changes only on Done. */
export function Keypad({ label, numeric, value, onChange, onClose }: KeypadProps): ReactNode {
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
