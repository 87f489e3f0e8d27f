/** As a `ref`, takes the focus to an element when it appears. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** As a `ref`, scrolls no further than it must to show an element. */
export function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Whether a key pressed on `target` is text being typed, or belongs to a dialog or a list of options. */
export function takesOwnKeys(target: EventTarget | null): boolean {
  const ownerSelector = 'dialog, select, textarea, input:not([type=radio], [type=checkbox], [type=range])';
  return target instanceof Element && target.closest(ownerSelector) !== null;
}
