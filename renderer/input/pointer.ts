import { currentView } from '../state/game';
import { noteDevice } from './device';
import { admits, isHandingOver, type Caution } from './guard';

const DOUBLE_CLICK_MS = 400;

type Click = Pick<MouseEvent, 'detail' | 'timeStamp' | 'target'>;

export interface ClickCaution extends Caution {
  /** Only the first click of a run counts, however slow the rest. */
  once?: boolean;
}

let counted: { at: number; on: Element | null } = { at: -Infinity, on: null };
let pressedUnder: string | null = null;

function question(): string {
  return `${currentView()?.asking} ${isHandingOver(currentView())}`;
}

function count({ timeStamp, target }: Click): void {
  counted = { at: timeStamp, on: (target as Element).closest('button') };
}

export function admitsClick(click: Click, { once, repeats, harmless }: ClickCaution): boolean {
  const isRepeat = click.detail > 1 && (once === true || click.timeStamp - counted.at < DOUBLE_CLICK_MS);
  // A button that is held down can outlast the question, and the handover too.
  const hasOutlasted = pressedUnder !== null && pressedUnder !== question();
  const isLate = click.detail > 0 && hasOutlasted && !currentView()?.beat;
  // A run of clicks is never meant for a button that has come under the pointer since it began.
  const isSameButton = (click.target as Element).closest('button') === counted.on;
  const isMeant = admits({ isRepeat, isLate }, { harmless, repeats: repeats && isSameButton });
  if (isMeant) count(click);
  return isMeant;
}

function notePointer({ pointerType }: PointerEvent): void {
  noteDevice(pointerType === 'touch' || pointerType === 'pen' ? 'touch' : 'desk');
}

/** Marks what a finger rests on, so that its tip shows. */
function noteHeld({ type, pointerType, target }: PointerEvent): void {
  if (pointerType === 'mouse') return;
  document.querySelector('[data-held]')?.removeAttribute('data-held');
  if (type === 'pointerdown')
    (target as Element).closest('[data-tip], [title]')?.setAttribute('data-held', '');
}

export function listenToPointer(signal: AbortSignal): void {
  const first = { signal, capture: true };
  document.addEventListener('pointerdown', () => (pressedUnder = question()), first);
  document.addEventListener('pointerdown', notePointer, first);
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const)
    document.addEventListener(type, noteHeld, first);
  // A move counts too, so that the controller's legend has gone before the click that it would shift.
  document.addEventListener(
    'pointermove',
    (move) => (move.movementX || move.movementY) && notePointer(move),
    first,
  );
  // Any click can bring a button under the pointer, such as one that skips an animation.
  document.addEventListener('click', (click) => click.detail === 1 && count(click), first);
  document.addEventListener('click', () => (pressedUnder = null), { signal });
}
