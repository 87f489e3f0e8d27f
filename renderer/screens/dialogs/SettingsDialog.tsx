import type { ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { LANGUAGE_CODES, LANGUAGES } from '../../../app/shared/languages';
import type { Settings } from '../../../app/shared/settings';
import { percent } from '../../../app/shared/words/phrases';
import { playSound, useSoundLevels } from '../../sound/player';
import { changeSettings, useSettingField } from '../../state/app';
import { switchCoach, switchHints } from '../../state/players';
import { Dialog } from '../../ui/controls/Dialog';
import type { Options } from '../../ui/controls/fields';
import { Setting, type SettingProps } from '../../ui/controls/Setting';
import { SPEED_OPTIONS } from '../../ui/controls/speeds';

const LANGUAGE_OPTIONS: Options<Settings['language']> = [
  ['system', phrase('As the system')],
  ...LANGUAGE_CODES.map((code) => [code, LANGUAGES[code]] as const),
];
const THEME_OPTIONS: Options<Settings['theme']> = [
  ['system', phrase('System', 'theme')],
  ['light', phrase('Light', 'theme')],
  ['dark', phrase('Dark', 'theme')],
];
const TEXT_SIZES = [100, 125, 150, 175, 200].map((size) => [size, () => percent(size / 100, 0)] as const);

interface StoredProps<Key extends keyof Settings> extends Partial<SettingProps<Settings[Key]>> {
  of: Key;
  name: string;
}

function Stored<Key extends keyof Settings>({ of, ...props }: StoredProps<Key>): ReactNode {
  return <Setting {...useSettingField(of)} {...props} />;
}

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactNode {
  useSoundLevels();
  const tryEffects = (effectsVolume: number): void => {
    changeSettings({ effectsVolume });
    playSound('moneyIn');
  };
  return (
    <Dialog wide title={t('Settings')} onClose={onClose}>
      <div className="topics">
        <section>
          <h3>{t('Look', {}, 'settings')}</h3>
          <Stored of="language" name={t('Language')} options={LANGUAGE_OPTIONS} isListed />
          <Stored of="theme" name={t('Theme')} options={THEME_OPTIONS} />
          <Stored of="textSize" name={t('Text size')} options={TEXT_SIZES} isListed />
          <Stored
            of="reducedMotion"
            name={t('Reduce motion')}
            help={t('Always on if your system asks for it.')}
          />
        </section>
        <section>
          <h3>{t('Sound')}</h3>
          <Stored of="muted" name={t('Mute', {}, 'sound')} />
          <Stored of="effectsVolume" name={t('Effects volume')} onChange={tryEffects} />
          <Stored of="music" name={t('Music')} help={t('A quiet bandstand waltz, during a game.')} />
          <Stored of="musicVolume" name={t('Music volume')} />
        </section>
        <section>
          <h3>{t('Play', {}, 'settings')}</h3>
          <Stored of="speed" name={t('Speed')} options={SPEED_OPTIONS} />
          <Stored
            of="autoEndTurn"
            name={t('Turns end by themselves')}
            help={t('When there is nothing to build or repay. Small rents and taxes then need no press.')}
          />
          <Stored
            of="hints"
            name={t('Hints')}
            help={t('Each is shown once. Switch them on again to start afresh.')}
            onChange={switchHints}
          />
          <Stored
            of="tableTalk"
            name={t('Table talk')}
            help={t('Computers remark on what happens to them.')}
          />
          <Stored
            of="offersMuted"
            name={t('Mute offers')}
            help={t('Computers stop proposing trades to people.')}
          />
          <Stored
            of="coach"
            name={t('Coach')}
            help={t('Advice, the odds of your next roll, and everyone’s chance of winning.')}
            onChange={switchCoach}
          />
          <Stored of="heatMap" name={t('Heat map')} help={t('How often each square is landed on.')} />
        </section>
      </div>
    </Dialog>
  );
}
