import type { Board } from '@property-tycoon/engine';
import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Labelled } from '../../ui/controls/fields';
import { exportBoard } from './transfer';

const FORMATS = [
  {
    format: 'xlsx',
    name: 'Spreadsheet',
    help: 'Change it in any spreadsheet program, and import it again. It holds no pictures.',
  },
  {
    format: 'json',
    name: 'JSON',
    help: 'The game’s own format, for sharing a board as it is, with its pictures.',
  },
] as const;

export function ExportDialog({ board, onClose }: { board: Board; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Export the board" onClose={onClose} buttons={<Button onClick={onClose}>Cancel</Button>}>
      {FORMATS.map(({ format, name, help }) => (
        <Labelled key={format} name={name} help={help}>
          <Button
            onClick={() => {
              onClose();
              exportBoard(board, format);
            }}
          >
            Save as .{format}
          </Button>
        </Labelled>
      ))}
    </Dialog>
  );
}
