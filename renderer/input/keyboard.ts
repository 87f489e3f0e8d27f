import { COMMANDS, commandOffered, isCovered, run, type CommandName } from './commands';
import { noteDevice } from './device';
import { admits, type Caution } from './guard';

const fieldSelector = 'select, textarea, input:not([type=radio], [type=checkbox], [type=range])';
const pressableSelector = 'button, summary, [type=radio], [type=checkbox]';

/** The button that has the focus only because it was clicked. */
let clicked: Element | null = null;

function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // eslint-disable-next-line no-restricted-syntax -- the key's name is not shown
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  const chord = ctrlKey || metaKey ? `Control+${shiftKey ? 'Shift+' : ''}` : '';
  return `${altKey ? 'Alt+' : ''}${chord}${name}`;
}

/** The command on screen that a key asks for, unless the key belongs to whatever has the focus. */
function commandOf(event: KeyboardEvent): CommandName | undefined {
  const [key, target] = [keyOf(event), event.target as Element];
  // Space presses a control only if the keyboard went there.
  const isChosen =
    target.matches(pressableSelector) && target !== clicked && !target.matches('[data-default]');
  if (isCovered() || event.isComposing || target.closest('option') || (key === 'Space' && isChosen)) return;
  const name = commandOffered(({ keys }) => keys?.includes(key));
  return name && (COMMANDS[name].whileTyping || !target.closest(fieldSelector)) ? name : undefined;
}

/** For a key that is left to the browser. It may be held down, unless it presses something. */
function cautionOf({ key, ctrlKey, metaKey, target }: KeyboardEvent): Caution {
  const focused = target as Element;
  const presses =
    key === 'Enter' ? !focused.matches('textarea') : key === ' ' && focused.matches(pressableSelector);
  return { repeats: !presses, harmless: ctrlKey || metaKey || /^(Tab|Shift|Alt|Escape)$/.test(key) };
}

function stopIfStray(event: KeyboardEvent): void {
  noteDevice('desk');
  if (event.key === 'Tab') clicked = null;
  const name = commandOf(event);
  if (admits({ isRepeat: event.repeat }, name ? COMMANDS[name] : cautionOf(event))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function obey(event: KeyboardEvent): void {
  const name = commandOf(event);
  if (!name) return;
  event.preventDefault();
  run(name);
}

/** A dialog hands the focus back to the button that opened it, so a click in one is not counted. */
function noteClicked({ target }: PointerEvent): void {
  if (!(target as Element).closest('dialog')) clicked = (target as Element).closest('button, summary');
}

/** The guard hears a key first and a command last, so that a field between them can keep it. */
export function listenToKeys(signal: AbortSignal): void {
  document.addEventListener('keydown', stopIfStray, { signal, capture: true });
  document.addEventListener('keydown', obey, { signal });
  document.addEventListener('pointerdown', noteClicked, { signal });
}
