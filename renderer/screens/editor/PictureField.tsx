import { ImagePlus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { PictureUse } from '../../../app/shared/boards/pictures';
import { t } from '../../../app/shared/language';
import { useOwnPicture } from '../../ui/art/images';
import { Button } from '../../ui/controls/Button';
import { addPicture } from './add-picture';
import { Message } from './Message';

interface PictureFieldProps {
  use: PictureUse;
  value: string | undefined;
  onChange: (id: string | undefined) => void;
}

/** While it is on screen, it also takes a picture that is dropped on the window. */
export function PictureField({ use, value, onChange }: PictureFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLButtonElement>(null);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [label, choose] =
    use === 'centre' ? [t('Centre picture'), t('Centre picture…')] : [t('Picture'), t('Picture…')];
  const image = useOwnPicture(value);
  const alert = useRef<HTMLDivElement>(null);
  // A picture may be dropped while its field is scrolled out of sight.
  useEffect(() => {
    if (refusal) alert.current?.scrollIntoView({ block: 'nearest' });
  }, [refusal]);
  const take = (file: File | undefined): void => {
    if (!file || busy) return;
    setBusy(true);
    setRefusal(null);
    addPicture(file, use)
      .then(onChange, ({ message }: Error) => setRefusal(message))
      .finally(() => setBusy(false));
  };
  const remove = (): void => {
    onChange(undefined);
    chooser.current?.focus();
  };
  return (
    <div className="picture-field wide" role="group" aria-label={label}>
      <div className="row">
        {image && <img src={image.src} alt={label} />}
        <Button
          ref={chooser}
          size="small"
          icon={ImagePlus}
          whyNot={busy ? t('The picture is being scaled down.') : null}
          onClick={() => input.current?.click()}
        >
          {busy ? t('Scaling down…') : choose}
        </Button>
        {value && <Button size="small" icon={Trash2} aria-label={t('Remove the picture')} onClick={remove} />}
      </div>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={({ target }) => {
          take(target.files?.[0]);
          // So that choosing the same file again is a change too.
          target.value = '';
        }}
      />
      <div ref={alert} role="alert">
        {refusal && <Message grave text={refusal} />}
      </div>
    </div>
  );
}
