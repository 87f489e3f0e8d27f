import { Fragment, type ReactNode } from 'react';
import { groupBy } from '../../../app/shared/collections';
import { phrase, t } from '../../../app/shared/language';
import { COMMANDS, keyName, type Command } from '../../input/commands';
import { usePadLabels } from '../../input/device';
import { Dialog } from '../../ui/controls/Dialog';

const TAB = { keys: ['Tab'], help: phrase('Move between controls. Enter presses one') };

const STEERING: Command[] = [
  {
    button: 'south',
    help: phrase(
      'Press what has the focus. The cross or the left stick moves it, and the right stick scrolls',
    ),
  },
  { button: 'east', help: phrase('Close, or go back') },
];

/** The keys or, while a controller is in use, its buttons. */
export function Keys({ onClose }: { onClose: () => void }): ReactNode {
  const labelOf = usePadLabels();
  const namesOf = ({ keys = [], button }: Command): string[] =>
    labelOf ? (button ? [labelOf(button)] : []) : keys.map(keyName);
  const listed = [TAB, ...STEERING, ...Object.values(COMMANDS)].filter(
    (one) => one.help && namesOf(one).length > 0,
  );
  return (
    <Dialog title={labelOf ? t('Controller') : t('Keys', {}, 'of the keyboard')} onClose={onClose}>
      <dl className="keys">
        {[...groupBy(listed, ({ help }) => help)].map(([help, commands], row) => (
          <Fragment key={row}>
            <dt>
              <kbd>{commands.flatMap(namesOf).join(', ')}</kbd>
            </dt>
            <dd>{help?.()}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
