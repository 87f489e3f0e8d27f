import { SoundPlayer, type SoundLevels } from './player';
import type { SoundName } from './effects';

export type { SoundName };

const player = new SoundPlayer();

/** Plays an effect now, or after a delay. Does nothing when effects are off or there is no audio device. */
export function playSound(name: SoundName, delaySeconds = 0): void {
  player.play(name, delaySeconds);
}

/** Sets both volumes, from 0 (off) to 1. Music plays whenever its level is above 0. */
export function setSoundLevels(levels: SoundLevels): void {
  player.setLevels(levels);
}
