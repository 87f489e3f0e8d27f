import { Fragment, type ReactNode } from 'react';
import { groupBy } from '../../../app/shared/collections';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { COMMANDS } from '../../input/commands';
import { Dialog } from '../../ui/controls/Dialog';

const KEY_NAMES: Record<string, Phrase | undefined> = {
  Tab: phrase('Tab', 'key'),
  Space: phrase('Space', 'key'),
  Escape: phrase('Esc', 'key'),
  'Control+Z': () => (navigator.platform.startsWith('Mac') ? t('Cmd+Z', {}, 'key') : t('Ctrl+Z', {}, 'key')),
};
const TAB = { keys: ['Tab'], help: phrase('Move between controls. Enter presses one') };

export function Keys({ onClose }: { onClose: () => void }): ReactNode {
  const listed = [TAB, ...Object.values(COMMANDS)].filter(({ help }) => help);
  return (
    <Dialog title={t('Keys', {}, 'of the keyboard')} onClose={onClose}>
      <dl className="keys">
        {[...groupBy(listed, ({ help }) => help)].map(([help, commands], row) => (
          <Fragment key={row}>
            <dt>
              <kbd>
                {commands.flatMap(({ keys = [] }) => keys.map((key) => KEY_NAMES[key]?.() ?? key)).join(', ')}
              </kbd>
            </dt>
            <dd>{help?.()}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
