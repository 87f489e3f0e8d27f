import { useEffect } from 'react';
import { SPEEDS } from '../../../app/shared/speed';
import type { GameView } from '../../../app/shared/view';
import { changeSettings, useApp } from '../../state/app';
import { currentView, send, togglePause } from '../../state/game';
import { noteClick } from '../../ui/controls/double-click';
import { takesOwnKeys } from '../../ui/controls/focus';
import { commandKey } from '../../ui/shortcuts';
import { canSkipToMyTurn, openOwnEstate, openTrade } from '../common/commands';
import { closePanel } from '../common/panels';
import { spotlightSeat } from '../common/spotlight';
import { guardAgainstStrayInput } from './stray-input';

function find(selector: string): HTMLElement | null {
  return document.querySelector<HTMLElement>(selector);
}

function focusDecision(): void {
  const decision = find('[data-default]') ?? find('.bidding [tabindex]') ?? find('.panel[tabindex]');
  if (decision) decision.focus();
  else find(':focus')?.blur();
}

/** In a field, the same keys undo typing. */
function isUndo(event: KeyboardEvent): boolean {
  const isChord = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z' && !event.shiftKey;
  return isChord && !event.repeat && !takesOwnKeys(event.target);
}

function obey(key: string, view: GameView): void {
  const { coach, heatMap } = useApp.getState().settings;
  const speed = /^[1-4]$/.test(key) ? SPEEDS[Number(key) - 1] : undefined;
  const standsOn = view.table.players[spotlightSeat(view)].at;
  const commands: Record<string, (() => void) | undefined> = {
    b: () => openOwnEstate(view),
    t: () => openTrade(view),
    s: () =>
      (view.skipping || canSkipToMyTurn(view)) &&
      send({ type: view.skipping ? 'STOP_SKIPPING' : 'SKIP_TO_MY_TURN' }),
    g: () => find(`.squares > :nth-child(${standsOn + 1}) > button`)?.focus(),
    l: () => find('.log')?.focus(),
    p: togglePause,
    c: () => changeSettings({ coach: !coach }),
    h: () => changeSettings({ heatMap: !heatMap }),
  };
  const answer = /^[a-z]$/.test(key) ? find(`.stage [aria-keyshortcuts='${key.toUpperCase()}']`) : null;
  if (answer) answer.click();
  else if (speed) changeSettings({ speed });
  else if (key.length === 1) commands[key]?.();
}

/** A list would keep the focus, and every key with it, once an option had been clicked. */
function onPointerUp({ target }: PointerEvent): void {
  if ((target as Element).closest('option')?.closest('.table-screen')) setTimeout(focusDecision);
}

/** Listens for the table's keys until the function that it returns is called. */
function listen(): () => void {
  let clicked: Element | null = null;

  /** Space presses a control only if the keyboard went there. One that merely kept the focus after a click is passed over. */
  const keyboardChose = (focused: Element): boolean =>
    focused !== clicked && focused.matches('button,input') && !focused.matches('[data-default]');

  const onSpace = (event: KeyboardEvent): void => {
    if (takesOwnKeys(event.target) || useApp.getState().dialog) return;
    if (keyboardChose(event.target as Element) && !event.repeat) return;
    event.preventDefault();
    if (event.repeat) return;
    const step = find('[data-default]');
    if (step) step.click();
    else send({ type: 'SKIP' });
  };

  // A dialog hands the focus back to the button that opened it, so a click in one is not counted.
  const onPointerDown = ({ target }: PointerEvent): void => {
    if (!(target as Element).closest('dialog')) clicked = (target as Element).closest('button');
  };

  const listening = new AbortController();
  const { signal } = listening;
  guardAgainstStrayInput(signal);
  const onKeyDown = (event: KeyboardEvent): void => {
    const [view, key] = [currentView(), commandKey(event)];
    if (event.key === 'Tab') clicked = null;
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.key === ' ') onSpace(event);
    else if (isUndo(event)) send({ type: 'TAKE_BACK' });
    else if (event.key === 'Escape' && !(event.target as Element).closest('dialog,option')) {
      closePanel();
      focusDecision();
    } else if (view && key) obey(key, view);
  };
  document.addEventListener('keydown', onKeyDown, { signal });
  document.addEventListener('pointerdown', onPointerDown, { signal });
  document.addEventListener('pointerup', onPointerUp, { signal });
  // A click that skips an animation, or closes a dialog, can bring a decision under the pointer.
  document.addEventListener('click', (click) => click.detail === 1 && noteClick(click), {
    signal,
    capture: true,
  });
  return () => listening.abort();
}

export function useTableKeys(): void {
  useEffect(() => listen(), []);
}
