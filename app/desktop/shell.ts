import { app, nativeTheme, type BrowserWindow } from 'electron';
import { SettingsStore } from '../files/settings';
import type { Push, Reply } from '../shared/contract/messages';
import type { Trouble } from '../shared/contract/saves';
import { ENGLISH } from '../shared/language';
import { languageFor, type LanguageCode } from '../shared/languages';
import type { GameUpdate } from '../shared/view';
import { speakLanguage } from '../workers/language';
import { pushTo } from './ipc/serve';
import { offerTextMenu, showMenu } from './window/menu';
import { bringForward } from './window/window';

/** The settings, the language, the menu and the warnings: all that the title needs before it can be drawn. */
export class Shell {
  readonly push: Push;
  readonly settings: SettingsStore;
  onSettings?: () => void;
  private language?: LanguageCode;
  private catalogue = ENGLISH;
  private inGame = false;
  private menuShows = '';
  /** Warnings are held back while there is no page to show them. */
  private held: Set<string> | null = new Set();
  private trouble: Trouble | null = null;

  constructor(private readonly window: BrowserWindow) {
    this.push = pushTo(window);
    this.settings = new SettingsStore(app.getPath('userData'), this.warn);
    this.settings.onChange = () => this.applySettings();
    this.applySettings();
    offerTextMenu(window);
  }

  readonly warn = (message: string): void => {
    if (this.held) this.held.add(message);
    else this.push('app:warning', message);
  };

  readonly onTrouble = (trouble: Trouble | null): void =>
    this.push('saves:trouble', (this.trouble = trouble));

  holdWarnings(): void {
    this.held ??= new Set();
  }

  hello(game: GameUpdate | null): Reply<'app:hello'> {
    for (const message of this.held ?? []) this.push('app:warning', message);
    this.held = null;
    this.onTrouble(this.trouble);
    return { settings: this.settings.current, catalogue: this.catalogue, game, version: app.getVersion() };
  }

  refreshMenu(inGame = this.inGame): void {
    this.inGame = inGame;
    const settings = this.settings.current;
    const shows = JSON.stringify([this.language, settings.speed, settings.textSize, inGame]);
    if (shows === this.menuShows) return;
    this.menuShows = shows;
    showMenu({
      settings,
      inGame,
      change: (changes) => this.settings.change(changes),
      send: (command) => {
        // On macOS the menu outlasts the window.
        bringForward(this.window);
        this.push('menu:command', command);
      },
    });
  }

  private applySettings(): void {
    const { language: chosen, theme } = this.settings.current;
    const language = chosen === 'system' ? languageFor(app.getPreferredSystemLanguages()) : chosen;
    if (language !== this.language) {
      this.language = language;
      this.catalogue = speakLanguage(language);
      this.push('language:changed', this.catalogue);
    }
    nativeTheme.themeSource = theme;
    this.onSettings?.();
    this.push('settings:changed', this.settings.current);
    this.refreshMenu();
  }
}
