import {
  CircleQuestionMark,
  DoorOpen,
  GraduationCap,
  Pause,
  Play,
  Save,
  Settings,
  Users,
  Volume2,
  VolumeX,
} from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { useApp, useSettingField } from '../../state/app';
import { useGameStore } from '../../state/game';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { SPEED_OPTIONS } from '../../ui/controls/speeds';

export const Toolbar = memo(function Toolbar(): ReactNode {
  const paused = useGameStore(({ game }) => game?.view.paused);
  const { muted, coach } = useApp(({ settings }) => settings);
  return (
    <div className="toolbar row" role="group" aria-label={t('Game controls')}>
      <Button
        size="small"
        icon={paused ? Play : Pause}
        aria-label={t('Pause')}
        aria-pressed={paused}
        command="pause"
      />
      <Select label={t('Speed')} options={SPEED_OPTIONS} {...useSettingField('speed')} />
      <Button
        size="small"
        icon={muted ? VolumeX : Volume2}
        aria-label={t('Mute')}
        aria-pressed={muted}
        command="mute"
      />
      <Button
        size="small"
        icon={GraduationCap}
        aria-label={t('Coach')}
        tip={t('Coach: advice on each decision, and everyone’s chance to win.')}
        aria-pressed={coach}
        command="coach"
      />
      <Button size="small" icon={CircleQuestionMark} aria-label={t('How to play')} command="howToPlay" />
      <Button
        size="small"
        icon={Users}
        aria-label={t('Change players')}
        tip={t('Change players: rename them, or hand a seat to a person or a computer.')}
        command="players"
      />
      <Button size="small" icon={Settings} aria-label={t('Settings')} command="settings" />
      <Button size="small" icon={Save} aria-label={t('Save game')} command="save" />
      <Button size="small" icon={DoorOpen} aria-label={t('Leave game')} command="leave" />
    </div>
  );
});
