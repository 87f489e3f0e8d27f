// The one judge of whether a press was meant, whichever device it came from.

import type { GameView } from '../../app/shared/view';
import { useApp } from '../state/app';
import { currentView, send } from '../state/game';

/** What a device knows of a press. */
interface Press {
  /** It comes of a key held down, or is the second half of a double click. */
  isRepeat: boolean;
  /** It began under another question. */
  isLate?: boolean;
}

/** What a command or a control may be spared. */
export interface Caution {
  /** Each press of a run counts: it is how several houses are built. */
  repeats?: boolean;
  /** It answers for nobody, so it may be done while the question changes hands. */
  harmless?: boolean;
}

export function isHandingOver(view: GameView | undefined): boolean {
  return view !== undefined && view.handoverMs !== null && !view.paused;
}

/** A handover lasts until the input has stopped, so the chart must hear of it. Says whether there is one. */
export function prolongHandover(): boolean {
  const isOn = useApp.getState().screen === 'game' && isHandingOver(currentView());
  if (isOn) send({ type: 'SKIP' });
  return isOn;
}

export function admits({ isRepeat, isLate }: Press, { repeats, harmless }: Caution): boolean {
  if (!harmless && (prolongHandover() || isLate)) return false;
  return !isRepeat || repeats === true;
}
