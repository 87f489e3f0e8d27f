// Keeps a click or a key that was meant for one question from answering the next person's.

import { currentView, send } from '../../state/game';

/** What may be done while the question changes hands: look about, pause, or take the last move back. */
const HARMLESS_KEYS = /^(Tab|Shift|Control|Meta|Alt|Escape|p)$/;

function isHandingOver(): boolean {
  const view = currentView();
  return view !== undefined && view.handoverMs !== null && !view.paused;
}

function question(): string {
  return `${currentView()?.asking} ${isHandingOver()}`;
}

function isOnAnswers({ target }: Event): boolean {
  return (target as Element).closest('.stage, .dock') !== null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardAgainstStrayInput(signal: AbortSignal): void {
  const options = { signal, capture: true };
  let pressedAt: string | null = null;

  const onKeyDown = (event: KeyboardEvent): void => {
    const isHarmless = event.ctrlKey || event.metaKey || HARMLESS_KEYS.test(event.key);
    if (!isHandingOver() || isHarmless) return;
    swallow(event);
    send({ type: 'SKIP' });
  };
  const onPointerDown = (event: PointerEvent): void => {
    pressedAt = question();
    if (isHandingOver() && isOnAnswers(event)) send({ type: 'SKIP' });
  };
  // A button that is held down can outlast the question, and the handover too.
  const onClick = (event: MouseEvent): void => {
    const isLate = event.detail > 0 && pressedAt !== null && pressedAt !== question();
    pressedAt = null;
    if (isLate && isOnAnswers(event) && !currentView()?.beat) swallow(event);
  };
  document.addEventListener('keydown', onKeyDown, options);
  document.addEventListener('pointerdown', onPointerDown, options);
  document.addEventListener('click', onClick, options);
}
