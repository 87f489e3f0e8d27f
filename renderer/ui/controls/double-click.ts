const DOUBLE_CLICK_MS = 400;

type Click = Pick<MouseEvent, 'detail' | 'timeStamp' | 'target'>;

let latest: { at: number; on: Element | null } = { at: -Infinity, on: null };

function buttonOf({ target }: Click): Element | null {
  return (target as Element).closest('button');
}

/** Remembers a click that counted, wherever it fell. */
export function noteClick(click: Click): void {
  latest = { at: click.timeStamp, on: buttonOf(click) };
}

/** Whether this is the second half of a double click. On a button that `repeats`, only if the first fell elsewhere. */
export function isEcho(click: Click, repeats = false): boolean {
  const isSecondHalf = click.detail > 1 && click.timeStamp - latest.at < DOUBLE_CLICK_MS;
  return isSecondHalf && !(repeats && buttonOf(click) === latest.on);
}
