import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import icon from '../../../assets/art/icon.svg';
import { Dialog } from '../../ui/controls/Dialog';
import { rich } from '../../ui/rich';
import { useApp } from '../../state/app';

export function About({ onClose }: { onClose: () => void }): ReactNode {
  const version = useApp((app) => app.version);
  return (
    <Dialog title={t('About Property Tycoon')} onClose={onClose}>
      <div className="about stack">
        <img src={icon} alt="" />
        <p>
          {rich('<b>Version {version}.</b> Free software under the MIT licence. It never uses the network.', {
            version,
          })}
        </p>
        <h3>{t('Credits')}</h3>
        <p>{t('The artwork, sounds and music were made for this game.')}</p>
        <p>
          {t(
            'The typefaces are Limelight, by Sorkin Type, and Cabin, by the Cabin Project Authors, both under the SIL Open Font Licence. The icons on buttons are from Lucide, under the ISC licence.',
          )}
        </p>
        <p>{t('Built with Electron, React, Konva and XState.')}</p>
      </div>
    </Dialog>
  );
}
