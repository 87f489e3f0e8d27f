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
} from 'lucide-react';
import { memo, useId, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { useApp, useSettingField } from '../../state/app';
import { useGameStore } from '../../state/game';
import { Button, type ButtonProps } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { SPEED_OPTIONS } from '../../ui/controls/speeds';
import './toolbar.css';

/** What is wanted in the middle of a turn stands out. The rest is in a menu, by name. */
export const Toolbar = memo(function Toolbar(): ReactNode {
  const menu = useId();
  const [isOpen, setOpen] = useState(false);
  const paused = useGameStore(({ game }) => game?.view.paused);
  const { muted, coach } = useApp(({ settings }) => settings);
  const item: ButtonProps = { look: 'quiet', popoverTarget: menu, popoverTargetAction: 'hide' };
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
        <Button {...item} icon={GraduationCap} aria-pressed={coach} command="coach">
          {t('Coach')}
        </Button>
        <Button {...item} icon={muted ? VolumeX : Volume2} aria-pressed={muted} command="mute">
          {t('Mute')}
        </Button>
        <Button {...item} icon={CircleQuestionMark} command="howToPlay">
          {t('How to play')}
        </Button>
        <hr />
        <Button {...item} icon={Users} command="players">
          {t('Change players')}
        </Button>
        <Button {...item} icon={Settings} command="settings">
          {t('Settings')}
        </Button>
        <hr />
        <Button {...item} icon={Save} command="save">
          {t('Save game')}
        </Button>
        <Button {...item} icon={DoorOpen} command="leave">
          {t('Leave game')}
        </Button>
      </div>
    </div>
  );
});
