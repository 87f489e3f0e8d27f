import type { ReactNode } from 'react';
import icon from '../../../assets/art/icon.svg';
import { Dialog } from '../../ui/controls/Dialog';
import { useApp } from '../../state/app';

export function About({ onClose }: { onClose: () => void }): ReactNode {
  const version = useApp((app) => app.version);
  return (
    <Dialog title="About Property Tycoon" onClose={onClose}>
      <div className="about stack">
        <img src={icon} alt="" />
        <p>
          <b>Version {version}.</b> Free software under the MIT licence. It never uses the network.
        </p>
        <h3>Credits</h3>
        <p>The artwork, sounds and music were made for this game.</p>
        <p>
          The typefaces are Limelight, by Sorkin Type, and Cabin, by the Cabin Project Authors, both under the
          SIL Open Font Licence. The icons on buttons are from Lucide, under the ISC licence.
        </p>
        <p>Built with Electron, React, Konva and XState.</p>
      </div>
    </Dialog>
  );
}
