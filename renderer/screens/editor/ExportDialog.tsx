import type { Board } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { reportExport } from '../../state/export';
import { request } from '../../state/ipc';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Labelled } from '../../ui/controls/fields';

export function ExportDialog({ board, onClose }: { board: Board; onClose: () => void }): ReactNode {
  const option = (format: 'xlsx' | 'json', name: string, help: string): ReactNode => (
    <Labelled name={name} help={help}>
      <Button onClick={() => (onClose(), void reportExport(request('boards:export', { board, format })))}>
        {t('Save as .{format}', { format })}
      </Button>
    </Labelled>
  );
  const cancel = <Button onClick={onClose}>{t('Cancel')}</Button>;
  return (
    <Dialog title={t('Export the board')} onClose={onClose} buttons={cancel}>
      {option(
        'xlsx',
        t('Spreadsheet'),
        t('Change it in any spreadsheet program, and import it again. It holds no pictures.'),
      )}
      {option(
        'json',
        t('JSON'),
        t('The game’s own format, for sharing a board as it is, with its pictures.'),
      )}
    </Dialog>
  );
}
