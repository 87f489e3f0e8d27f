// Moves the focus by direction, and works whatever has it, for a device with no Tab key and no pointer.

import { focusable } from 'tabbable';
import { run } from './commands';

export type Direction = 'up' | 'down' | 'left' | 'right';

const controlSelector = 'button, input, select, textarea, summary, a';
/** Being out of line counts for this much more than being far. */
const SIDEWAYS_COST = 3;
const SCROLL_STEP = 0.4;

/** A dialog, or a picker, keeps the focus to itself. */
function topLayer(): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>('dialog[open], :popover-open')].at(-1);
}

function scrolls(element: Element): boolean {
  return element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === 'auto';
}

/** Controls, and text with none that must be scrolled to be read. */
function stopsIn(scope: Element): HTMLElement[] {
  return (focusable(scope) as HTMLElement[]).filter((stop) =>
    stop.matches(controlSelector)
      ? stop.checkVisibility({ visibilityProperty: true }) && !stop.matches('[data-unsteered]')
      : scrolls(stop) && !stop.querySelector(controlSelector),
  );
}

/** How far one box is from another in a direction: infinitely, unless it lies that way. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const spans = ({ left, right, top, bottom }: DOMRect): number[] =>
    ({
      right: [left, right, top, bottom],
      left: [-right, -left, top, bottom],
      down: [top, bottom, left, right],
      up: [-bottom, -top, left, right],
    })[direction];
  const [[, front, start, end], [near, far, otherStart, otherEnd]] = [spans(from), spans(to)];
  if (near + (far - near) / 4 < front) return Infinity;
  const aside = Math.max(0, otherStart - end + 1, start - otherEnd + 1);
  const offCentre = Math.abs(start + end - otherStart - otherEnd) / 2;
  return Math.max(0, near - front) + SIDEWAYS_COST * aside + offCentre / 20;
}

/** A list that scrolls, or a section, is searched before what is round it, or its hidden rows would be passed over. */
function neighbourOf(from: HTMLElement, direction: Direction, scope: HTMLElement): HTMLElement | undefined {
  const box = from.getBoundingClientRect();
  const ahead = stopsIn(scope)
    .map((stop) => ({ stop, far: distance(box, stop.getBoundingClientRect(), direction) }))
    .filter(({ far }) => far < Infinity)
    .sort((one, other) => one.far - other.far)
    .map(({ stop }) => stop);
  for (let group = from.parentElement; group && group !== scope; group = group.parentElement) {
    const within = group;
    const found =
      (scrolls(group) || group.matches('.sheet, .centre')) && ahead.find((stop) => within.contains(stop));
    if (found) return found;
  }
  return ahead.at(0);
}

/** From a heading or a whole panel, the first step is to the main answer, or else to the first control. */
function entranceFrom(focused: HTMLElement, scope: HTMLElement): HTMLElement | undefined {
  const inside = stopsIn(scope.contains(focused) ? focused : scope);
  const main = inside.find((stop) => stop.matches('.primary:not([aria-disabled])'));
  return main ?? inside.at(0) ?? neighbourOf(focused, 'down', scope) ?? stopsIn(scope).at(0);
}

/** Says whether it moved. */
function scrollBy(element: Element, pixels: number): boolean {
  const before = element.scrollTop;
  element.scrollBy(0, pixels);
  return element.scrollTop !== before;
}

export function steer(direction: Direction): void {
  const [scope, focused] = [topLayer() ?? document.body, document.activeElement as HTMLElement];
  const sign = direction === 'up' || direction === 'left' ? -1 : 1;
  const isAcross = direction === 'left' || direction === 'right';
  if (focused instanceof HTMLInputElement && focused.type === 'range' && isAcross) {
    focused.stepUp(sign);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const isText = focused !== document.body && scrolls(focused);
  if (isText && !isAcross && scrollBy(focused, sign * SCROLL_STEP * focused.clientHeight)) return;
  const isPlaced = scope.contains(focused) && (isText || focused.matches(controlSelector));
  const next = isPlaced ? neighbourOf(focused, direction, scope) : entranceFrom(focused, scope);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
  if (!next && !isAcross) scrollNearFocus(sign * SCROLL_STEP * innerHeight);
}

/** Scrolls what the focus is in, or else the body of the dialog, panel or page. */
export function scrollNearFocus(pixels: number): void {
  for (let element = document.activeElement; element; element = element.parentElement)
    if (scrolls(element)) return void scrollBy(element, pixels);
  const body = (topLayer() ?? document).querySelector('.dialog-body, .panel-body, .page-body');
  if (body) scrollBy(body, pixels);
}

/** With no control in focus it only hurries the game on, so that pressing it over and over buys nothing. */
export function pressFocused(): void {
  const focused = document.activeElement as HTMLElement;
  if (focused.matches(controlSelector)) focused.click();
  else if (!topLayer() && !run('proceed')) run('hurry');
}

export function stepBack(): void {
  const layer = topLayer();
  if (layer instanceof HTMLDialogElement) layer.requestClose();
  else if (layer) layer.hidePopover();
  // From the board, the panel that it is being read for stays open.
  else if (!(document.activeElement?.matches('.square') && run('goToDecision')) && !run('back'))
    run('previousScreen');
}
