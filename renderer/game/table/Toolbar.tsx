import {
  CircleQuestionMark,
  DoorOpen,
  GraduationCap,
  Menu,
  Pause,
  Play,
  Save,
  Settings,
  Users,
  Volume2,
  VolumeX,
  type LucideIcon,
} from 'lucide-react';
import { memo, useId, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import type { CommandName } from '../../input/commands';
import { useApp, useSettingField } from '../../state/app';
import { useGameStore } from '../../state/game';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { SPEED_OPTIONS } from '../../ui/controls/speeds';
import './toolbar.css';

/** What is wanted in the middle of a turn stands out. The rest is in a menu, by name. */
export const Toolbar = memo(function Toolbar(): ReactNode {
  const menu = useId();
  const [isOpen, setOpen] = useState(false);
  const paused = useGameStore(({ game }) => game?.view.paused);
  const { muted, coach } = useApp(({ settings }) => settings);
  const item = (command: CommandName, icon: LucideIcon, name: string, isOn?: boolean): ReactNode => (
    <Button
      look="quiet"
      popoverTarget={menu}
      popoverTargetAction="hide"
      aria-pressed={isOn}
      {...{ command, icon }}
    >
      {name}
    </Button>
  );
  return (
    <div
      className="toolbar row"
      role="group"
      aria-label={t('Game controls')}
      // While the menu is open, no key is a move, and Escape closes it.
      onKeyDown={(event) => isOpen && event.stopPropagation()}
    >
      <Button
        size="small"
        icon={paused ? Play : Pause}
        aria-label={t('Pause')}
        aria-pressed={paused}
        command="pause"
      />
      <span className="speed-label" aria-hidden>
        {t('Speed')}
      </span>
      <Select label={t('Speed')} options={SPEED_OPTIONS} {...useSettingField('speed')} />
      <Button size="small" icon={Menu} popoverTarget={menu}>
        {t('Menu')}
      </Button>
      <div
        id={menu}
        popover="auto"
        className="game-menu sheet"
        onToggle={({ newState }) => setOpen(newState === 'open')}
      >
        {item('coach', GraduationCap, t('Coach'), coach)}
        {item('mute', muted ? VolumeX : Volume2, t('Mute'), muted)}
        {item('howToPlay', CircleQuestionMark, t('How to play'))}
        <hr />
        {item('players', Users, t('Change players'))}
        {item('settings', Settings, t('Settings'))}
        <hr />
        {item('save', Save, t('Save game'))}
        {item('leave', DoorOpen, t('Leave game'))}
      </div>
    </div>
  );
});
