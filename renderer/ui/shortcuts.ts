import { takesOwnKeys } from './controls/focus';
import { changeSettings, showDialog, useApp } from '../state/app';

/** A key pressed by itself, as a command: in lower case, or null if it is being typed or held down. */
export function commandKey(event: KeyboardEvent): string | null {
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  const taken = takesOwnKeys(event.target) || useApp.getState().dialog !== null;
  return chord || event.repeat || taken ? null : event.key.toLowerCase();
}

/** The keys that work on every screen. */
export function onShortcut(event: KeyboardEvent): void {
  const key = commandKey(event);
  if (key === '?') showDialog('keys');
  if (key === 'm') changeSettings({ muted: !useApp.getState().settings.muted });
}
