import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { warn } from '../../state/app';
import './drop-zone.css';
import { openDropped } from './dropped';

/** Takes files dropped anywhere on the window, on any screen. */
export function DropZone(): ReactNode {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (
      type: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent, files: File[]) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event, [...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragover', () => setOver(true));
    on('dragleave', ({ relatedTarget }) => setOver(relatedTarget !== null));
    on('drop', (_event, files) => {
      setOver(false);
      if (files.length > 0) openDropped(files).catch(({ message }: Error) => warn(message));
    });
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="drop-zone" aria-hidden>
      <p className="sheet row">
        <FileDown /> {t('Drop to open')}
      </p>
    </div>
  );
}
