import { Fragment, type ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { Dialog } from '../../ui/controls/Dialog';

const KEYS: [key: string | Phrase, meaning: Phrase][] = [
  [phrase('Space', 'key'), phrase('Roll, continue, end the turn, or skip an animation')],
  [phrase('Tab', 'key'), phrase('Move between controls. Enter presses one')],
  ['N', phrase('No thanks: pass on a deed, or in an auction')],
  ['R', phrase('Reject an offer')],
  ['J', phrase('Stay in jail, or throw for a double there')],
  ['F, D', phrase('Pay a card’s fine, or draw instead')],
  [phrase('Ctrl+Z', 'key'), phrase('Take back')],
  ['B', phrase('Build and mortgage')],
  ['T', phrase('Trade')],
  ['S', phrase('Skip to my turn, or stop skipping')],
  ['G', phrase('Go to the board. The arrow keys then walk round it')],
  ['L', phrase('Go to the log')],
  [phrase('Esc', 'key'), phrase('Close a panel, and go back to the decision')],
  ['P', phrase('Pause or resume')],
  [phrase('1 to 4', 'key'), phrase('Speed: relaxed, normal, fast, instant')],
  ['C', phrase('Coach')],
  ['H', phrase('Heat map')],
  ['M', phrase('Mute', 'sound')],
  ['?', phrase('This list')],
];

export function Keys({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title={t('Keys', {}, 'of the keyboard')} onClose={onClose}>
      <dl className="keys">
        {KEYS.map(([key, meaning], row) => (
          <Fragment key={row}>
            <dt>
              <kbd>{typeof key === 'string' ? key : key()}</kbd>
            </dt>
            <dd>{meaning()}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
