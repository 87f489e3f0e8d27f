import { ImagePlus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { useOwnPicture } from '../../ui/art/images';
import { Button } from '../../ui/controls/Button';
import { addPicture } from './add-picture';
import { withSquare } from './edits';
import { Message } from './Message';
import { edit } from './store';

/** Of the square `at` a place, or else of the centre. While it is on screen, it also takes a picture that is dropped on the window. */
export function PictureField({ at, value }: { at?: number; value: string | undefined }): ReactNode {
  const use = at === undefined ? 'centre' : 'square';
  const onChange = (picture?: string): void =>
    edit((now) =>
      at === undefined ? { ...now, picture } : withSquare(now, at, { ...now.squares[at], picture }),
    );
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
  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    // So that choosing the same file again is a change too.
    target.value = '';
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
  const browse = (): void => input.current?.click();
  const wait = busy ? t('The picture is being scaled down.') : null;
  return (
    <div className="picture-field wide" role="group" aria-label={label}>
      <div className="row">
        {image && <img src={image.src} alt={label} />}
        <Button ref={chooser} size="small" icon={ImagePlus} whyNot={wait} onClick={browse}>
          {busy ? t('Scaling down…') : choose}
        </Button>
        {value && <Button size="small" icon={Trash2} aria-label={t('Remove the picture')} onClick={remove} />}
      </div>
      <input ref={input} hidden type="file" accept="image/png,image/jpeg,image/webp" onChange={take} />
      <div ref={alert} role="alert">
        {refusal && <Message grave text={refusal} />}
      </div>
    </div>
  );
}
