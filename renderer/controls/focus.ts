/** As a `ref`, takes the focus to an element when it appears. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** Whether a key pressed on `target` is text being typed, or belongs to a dialog or a list of options. */
export function takesOwnKeys(target: EventTarget | null): boolean {
  const owners = 'dialog, select, textarea, input:not([type=radio], [type=checkbox], [type=range])';
  return target instanceof Element && target.closest(owners) !== null;
}
