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
import { changeSettings, showDialog, useApp } from '../../state/app';
import { togglePause, useGameStore } from '../../state/game';
import { Button } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { SPEED_OPTIONS } from '../../ui/controls/speeds';

export const Toolbar = memo(function Toolbar(): ReactNode {
  const paused = useGameStore(({ game }) => game?.view.paused);
  const { speed, muted, coach } = useApp(({ settings }) => settings);
  return (
    <div className="toolbar row" role="group" aria-label="Game controls">
      <Button
        size="small"
        icon={paused ? Play : Pause}
        aria-label="Pause"
        aria-pressed={paused}
        onClick={togglePause}
      />
      <Select
        label="Speed"
        value={speed}
        options={SPEED_OPTIONS}
        onChange={(chosen) => changeSettings({ speed: chosen })}
      />
      <Button
        size="small"
        icon={muted ? VolumeX : Volume2}
        aria-label="Mute"
        aria-pressed={muted}
        onClick={() => changeSettings({ muted: !muted })}
      />
      <Button
        size="small"
        icon={GraduationCap}
        aria-label="Coach"
        aria-pressed={coach}
        onClick={() => changeSettings({ coach: !coach })}
      />
      <Button
        size="small"
        icon={CircleQuestionMark}
        aria-label="How to play"
        onClick={() => showDialog('howToPlay')}
      />
      <Button size="small" icon={Users} aria-label="Change players" onClick={() => showDialog('players')} />
      <Button size="small" icon={Settings} aria-label="Settings" onClick={() => showDialog('settings')} />
      <Button size="small" icon={Save} aria-label="Save game" onClick={() => showDialog('save')} />
      <Button size="small" icon={DoorOpen} aria-label="Leave game" onClick={() => showDialog('leave')} />
    </div>
  );
});
