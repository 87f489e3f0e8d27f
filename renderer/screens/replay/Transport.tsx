import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
} from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { ReplayOutline } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { SPEED_FACTOR } from '../../../app/shared/speed';
import { useSetting } from '../../state/app';
import { Button } from '../../ui/controls/Button';
import { focusOnMount } from '../../ui/controls/focus';

const STEP_MS = 700;
const MIN_STEP_MS = 60;

interface TransportProps {
  outline: ReplayOutline;
  index: number;
  /** Says where the slider stands, for those who cannot see it. */
  place: string;
  onSeek: (index: number) => void;
}

/** The scrubber and its buttons, with a key for each that works wherever the focus is. */
export function Transport({ outline: { actions, turns }, index, place, onSeek }: TransportProps): ReactNode {
  const [wantsToPlay, setPlaying] = useState(false);
  const isPlaying = wantsToPlay && index < actions;
  const stepMs = Math.max(MIN_STEP_MS, STEP_MS * SPEED_FACTOR[useSetting('speed')]);
  const seek = (wanted: number): void => {
    setPlaying(false);
    onSeek(Math.max(0, Math.min(actions, wanted)));
  };
  const toggle = (): void => {
    if (index === actions) onSeek(0);
    setPlaying(!isPlaying);
  };
  const moves = [
    { label: t('Start', {}, 'of a replay'), command: 'toStart', icon: ChevronFirst, to: 0 },
    {
      label: t('Previous turn'),
      command: 'previousTurn',
      icon: ChevronsLeft,
      to: turns.findLast((turn) => turn < index) ?? 0,
    },
    { label: t('Previous move'), command: 'previousMove', icon: ChevronLeft, to: index - 1 },
    { label: t('Next move'), command: 'nextMove', icon: ChevronRight, to: index + 1 },
    {
      label: t('Next turn'),
      command: 'nextTurn',
      icon: ChevronsRight,
      to: turns.find((turn) => turn > index) ?? actions,
    },
    { label: t('End', {}, 'of a replay'), command: 'toEnd', icon: ChevronLast, to: actions },
  ] as const;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => onSeek(index + 1), stepMs) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, index, stepMs, onSeek]);

  const buttons = moves.map(({ label, command, icon, to }) => (
    <Button key={command} command={command} icon={icon} aria-label={label} onClick={() => seek(to)} />
  ));
  return (
    <>
      <input
        className="slider"
        type="range"
        ref={focusOnMount}
        min={0}
        max={actions}
        value={index}
        aria-label={t('Moment of the game')}
        aria-valuetext={place}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <div className="row">
        {buttons.slice(0, 3)}
        <Button
          look="primary"
          className="play"
          command="play"
          icon={isPlaying ? Pause : Play}
          onClick={toggle}
        >
          {isPlaying ? t('Pause') : t('Play', {}, 'a replay')}
        </Button>
        {buttons.slice(3)}
      </div>
    </>
  );
}
