import { Fragment, type ReactNode } from 'react';
import { Dialog } from '../../ui/controls/Dialog';

const KEYS = [
  ['Space', 'The harmless step: roll, continue, end the turn, or skip an animation'],
  ['Tab', 'Move between controls. Enter presses one'],
  ['N', 'No thanks: pass on a deed, or in an auction'],
  ['R', 'Reject an offer'],
  ['J', 'Stay in jail, or throw for a double there'],
  ['F, D', 'Pay a card’s fine, or draw instead'],
  ['Ctrl+Z', 'Take back'],
  ['B', 'Build and mortgage'],
  ['T', 'Trade'],
  ['S', 'Skip to my turn, or stop skipping'],
  ['G', 'Go to the board. The arrow keys then walk round it'],
  ['L', 'Go to the log'],
  ['Esc', 'Close a panel, and go back to the decision'],
  ['P', 'Pause or resume'],
  ['1 to 4', 'Speed: relaxed, normal, fast, instant'],
  ['C', 'Coach'],
  ['H', 'Heat map'],
  ['M', 'Mute'],
  ['?', 'This list'],
];

export function Keys({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className="keys">
        {KEYS.map(([key, meaning]) => (
          <Fragment key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
