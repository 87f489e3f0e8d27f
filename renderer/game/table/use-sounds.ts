import type { Mood } from '@property-tycoon/engine/computer';
import { useEffect } from 'react';
import { isBeat, type Entry } from '../../../app/shared/log';
import type { GameView } from '../../../app/shared/view';
import type { SoundName } from '../../sound/effects';
import { playSound, useSoundLevels } from '../../sound/player';
import { useGameStore, type ShownGame } from '../../state/game';
import { peopleIn } from '../common/game-context';

const SPIRITS: Mood[] = ['angry', 'glum', 'calm', 'happy', 'delighted'];
const MAX_SOUND_LAG_MS = 50;
const MIN_STEP_MS = 55;

const SOUNDS: Partial<Record<Entry['type'], SoundName>> = {
  rolled: 'dice',
  cardDrawn: 'card',
  auctionOpened: 'popup',
  bid: 'step',
  unsold: 'gavel',
  jailed: 'jail',
  debtOpened: 'popup',
  offered: 'popup',
  traded: 'moneyIn',
  left: 'bankrupt',
  timeUp: 'popup',
  gameOver: 'victory',
};

function soundOf(event: Entry, view: GameView): SoundName | undefined {
  if (event.type === 'milestone') return event.kind === 'estate' ? 'moneyOut' : 'moodUp';
  if (event.type !== 'paid') return SOUNDS[event.type];
  if (event.reason === 'auction') return 'gavel';
  if (event.reason === 'build') return 'build';
  // Money between players is heard from the side of a person, and otherwise from the payer's.
  const people = peopleIn(view);
  return event.from < 0 || (people.includes(event.to) && !people.includes(event.from))
    ? 'moneyIn'
    : 'moneyOut';
}

function moodSound(now: GameView, before: GameView): SoundName | undefined {
  for (const [seat, mood] of now.moods.entries()) {
    const earlier = before.moods[seat];
    // Settling back to calm passes without comment.
    if (mood && earlier && mood !== earlier && mood !== 'calm')
      return SPIRITS.indexOf(mood) > SPIRITS.indexOf(earlier) ? 'moodUp' : 'moodDown';
  }
  return undefined;
}

/** Plays a footfall for each hop, and returns their timers so that a skip can cut them short. */
function playSteps({ beat }: GameView): number[] {
  if (beat?.event.type !== 'moved') return [];
  const count = Math.min(Math.abs(beat.event.steps), Math.floor(beat.ms / MIN_STEP_MS));
  return Array.from({ length: count }, (_, hop) =>
    window.setTimeout(() => playSound('step'), ((hop + 0.8) * beat.ms) / count),
  );
}

function playUpdate({ view, fresh }: ShownGame, before: GameView): void {
  const rushing =
    view.beat === null && view.asking === null && fresh.filter(isBeat).length > 2 && !view.finished;
  if (rushing) return;
  const sound = fresh.map((event) => soundOf(event, view)).findLast(Boolean);
  if (sound) playSound(sound);
  else if (view.stage === 'BUY' && view.asking !== null && before.stage !== 'BUY') playSound('popup');
  const mood = moodSound(view, before);
  if (mood) playSound(mood, sound ? 0.3 : 0);
}

export function useSounds(): void {
  useSoundLevels();
  useEffect(() => {
    let steps: number[] = [];
    return useGameStore.subscribe(({ game }, { game: before }) => {
      if (!game || !before || game.view.id !== before.view.id) return;
      // The picture comes first: making a sound takes milliseconds, and opening the device far longer.
      requestIdleCallback(() => playUpdate(game, before.view), { timeout: MAX_SOUND_LAG_MS });
      if (!game.fresh.some(isBeat)) return;
      steps.forEach(clearTimeout);
      steps = playSteps(game.view);
    });
  }, []);
}
