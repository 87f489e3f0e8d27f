import { PRESETS, type PresetName } from '@property-tycoon/engine';
import { Clock } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { ART, type ArtName } from '../../ui/art/files';
import { chooseRules, useDraft } from './draft';
import { PRESET_NAMES, presetOf } from './house-rules';
import type { Forecast } from './length';
import { MixChoice } from './Mixes';

const CARDS: [preset: PresetName, art: ArtName, tint: string][] = [
  ['tycoon', 'hotel', '#f0a92e'],
  ['family', 'house', '#8fc7c4'],
  ['pocket', 'cat', '#f2b8cf'],
  ['classic', 'station', '#e58f78'],
  ['veteran', 'tax', '#9db4d6'],
  ['boxed', 'potLuck', '#b5c98a'],
];

export function GameKinds({ lengthOf }: Pick<Forecast, 'lengthOf'>): ReactNode {
  const rules = useDraft((draft) => draft.rules);
  const chosen = presetOf(rules);
  const group = useId();
  return (
    <section className="sheet">
      <header className="row">
        <h2>{t('What kind of game?')}</h2>
        <p className="soft">{!chosen && t('Your own mix of rules.')}</p>
        <MixChoice />
      </header>
      <div className="kinds" role="radiogroup" aria-label={t('Kind of game')}>
        {CARDS.map(([preset, art, tint]) => (
          <label className="pick kind framed" key={preset} style={{ '--tint': tint }}>
            <input
              type="radio"
              name={group}
              aria-label={PRESET_NAMES[preset].name()}
              aria-describedby={group + preset}
              checked={preset === chosen}
              onChange={() => chooseRules(PRESETS[preset])}
            />
            <span className="sunburst">
              <img src={ART[art]} alt="" />
              <b>{PRESET_NAMES[preset].name()}</b>
            </span>
            <span className="about-kind stack" id={group + preset}>
              <span>{PRESET_NAMES[preset].help()}</span>{' '}
              <b>
                <Clock aria-hidden />
                {lengthOf(preset)}
              </b>
            </span>
          </label>
        ))}
      </div>
    </section>
  );
}
