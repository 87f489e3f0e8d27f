import type { ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { LANGUAGE_CODES, LANGUAGES } from '../../../app/shared/languages';
import type { Settings } from '../../../app/shared/settings';
import { percent } from '../../../app/shared/words/phrases';
import { playSound, useSoundLevels } from '../../sound/player';
import { changeSettings, useSetting, useSettingField } from '../../state/app';
import { switchCoach, switchHints } from '../../state/players';
import { Dialog } from '../../ui/controls/Dialog';
import { Choice, Labelled, Select, Slider, Switch, type Options } from '../../ui/controls/fields';
import { SPEED_OPTIONS } from '../../ui/controls/speeds';

const LANGUAGE_OPTIONS: Options<Settings['language']> = [
  ['system', phrase('As the system')],
  ...LANGUAGE_CODES.map((code) => [code, LANGUAGES[code]] as const),
];
const THEMES: Options<Settings['theme']> = [
  ['system', phrase('System', 'theme')],
  ['light', phrase('Light', 'theme')],
  ['dark', phrase('Dark', 'theme')],
];
const TEXT_SIZES = [100, 125, 150, 175, 200].map((size) => [size, () => percent(size / 100, 0)] as const);

type Flag = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

function Toggle({ flag, name, help }: { flag: Flag; name: string; help?: string }): ReactNode {
  return (
    <Labelled name={name} help={help}>
      <Switch label={name} {...useSettingField(flag)} />
    </Labelled>
  );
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
          <Labelled name={t('Language')}>
            <Select label={t('Language')} options={LANGUAGE_OPTIONS} {...useSettingField('language')} />
          </Labelled>
          <Labelled name={t('Theme')}>
            <Choice label={t('Theme')} options={THEMES} {...useSettingField('theme')} />
          </Labelled>
          <Labelled name={t('Text size')}>
            <Select label={t('Text size')} options={TEXT_SIZES} {...useSettingField('textSize')} />
          </Labelled>
          <Toggle
            flag="reducedMotion"
            name={t('Reduce motion')}
            help={t('Always on if your system asks for it.')}
          />
        </section>
        <section>
          <h3>{t('Sound')}</h3>
          <Toggle flag="muted" name={t('Mute', {}, 'sound')} />
          <Labelled name={t('Effects volume')}>
            <Slider label={t('Effects volume')} value={useSetting('effectsVolume')} onChange={tryEffects} />
          </Labelled>
          <Toggle flag="music" name={t('Music')} help={t('A quiet bandstand waltz, during a game.')} />
          <Labelled name={t('Music volume')}>
            <Slider label={t('Music volume')} {...useSettingField('musicVolume')} />
          </Labelled>
        </section>
        <section>
          <h3>{t('Play', {}, 'settings')}</h3>
          <Labelled name={t('Speed')}>
            <Choice label={t('Speed')} options={SPEED_OPTIONS} {...useSettingField('speed')} />
          </Labelled>
          <Toggle
            flag="autoEndTurn"
            name={t('Turns end by themselves')}
            help={t('When there is nothing to build or repay. Small rents and taxes then need no press.')}
          />
          <Labelled name={t('Hints')} help={t('Each is shown once. Switch them on again to start afresh.')}>
            <Switch label={t('Hints')} value={useSetting('hints')} onChange={switchHints} />
          </Labelled>
          <Toggle
            flag="tableTalk"
            name={t('Table talk')}
            help={t('Computers remark on what happens to them.')}
          />
          <Toggle
            flag="offersMuted"
            name={t('Mute offers')}
            help={t('Computers stop proposing trades to people.')}
          />
          <Labelled
            name={t('Coach')}
            help={t('Advice, the odds of your next roll, and everyone’s chance of winning.')}
          >
            <Switch label={t('Coach')} value={useSetting('coach')} onChange={switchCoach} />
          </Labelled>
          <Toggle flag="heatMap" name={t('Heat map')} help={t('How often each square is landed on.')} />
        </section>
      </div>
    </Dialog>
  );
}
