import { create } from 'zustand';
import type { RequestName } from '../../app/shared/contract/messages';
import type { Settings } from '../../app/shared/settings';
import { request, type Arguments } from './ipc';

export type ScreenName =
  | 'title'
  | 'setup'
  | 'game'
  | 'season'
  | 'household'
  | 'puzzles'
  | 'saves'
  | 'history'
  | 'replay'
  | 'review'
  | 'statistics'
  | 'boards'
  | 'editor';
export type DialogName =
  | 'settings'
  | 'howToPlay'
  | 'keys'
  | 'about'
  | 'players'
  | 'unrate'
  | 'today'
  | 'finish'
  | 'leave'
  | 'leaveForNew'
  | 'save'
  | 'openBoard';

export interface Field<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

interface AppState {
  settings: Settings;
  version: string;
  /** Of the language in use. */
  locale: string;
  screen: ScreenName;
  dialog: DialogName | null;
  warnings: string[];
}

/** Nothing is drawn until the main process has sent the settings. */
export const useApp = create<AppState>(() => ({
  settings: {} as Settings,
  version: '',
  locale: '',
  screen: 'title',
  dialog: null,
  warnings: [],
}));

export function showScreen(screen: ScreenName): void {
  useApp.setState({ screen, dialog: null });
}

export function showDialog(dialog: DialogName | null): void {
  useApp.setState({ dialog });
}

export function warn(message: string): void {
  useApp.setState(({ warnings }) => ({
    warnings: [...warnings.filter((other) => other !== message), message],
  }));
}

export function dismissWarning(message: string): void {
  useApp.setState(({ warnings }) => ({ warnings: warnings.filter((other) => other !== message) }));
}

/** A request whose answer is not needed. If it fails, the player is told. */
export function tell<Name extends RequestName>(name: Name, ...payload: Arguments<Name>): void {
  request(name, ...payload).catch((error: Error) => warn(error.message));
}

export function useSetting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return useApp(({ settings }) => settings[key]);
}

export function changeSettings(changes: Partial<Settings>): void {
  useApp.setState(({ settings }) => ({ settings: { ...settings, ...changes } }));
  tell('settings:change', changes);
}

/** Ties a control to a setting. */
export function useSettingField<Key extends keyof Settings>(key: Key): Field<Settings[Key]> {
  return { value: useSetting(key), onChange: (value) => changeSettings({ [key]: value }) };
}
