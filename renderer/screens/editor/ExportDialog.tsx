import type { Board } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Labelled } from '../../ui/controls/fields';
import { exportBoard } from './transfer';

const FORMATS = [
  {
    format: 'xlsx',
    name: phrase('Spreadsheet'),
    help: phrase('Change it in any spreadsheet program, and import it again. It holds no pictures.'),
  },
  {
    format: 'json',
    name: phrase('JSON'),
    help: phrase('The game’s own format, for sharing a board as it is, with its pictures.'),
  },
] as const;

export function ExportDialog({ board, onClose }: { board: Board; onClose: () => void }): ReactNode {
  return (
    <Dialog
      title={t('Export the board')}
      onClose={onClose}
      buttons={<Button onClick={onClose}>{t('Cancel')}</Button>}
    >
      {FORMATS.map(({ format, name, help }) => (
        <Labelled key={format} name={name()} help={help()}>
          <Button
            onClick={() => {
              onClose();
              exportBoard(board, format);
            }}
          >
            {t('Save as .{format}', { format })}
          </Button>
        </Labelled>
      ))}
    </Dialog>
  );
}
