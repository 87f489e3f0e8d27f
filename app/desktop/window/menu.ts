import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../shared/contract/messages';
import { t } from '../../shared/language';
import type { Settings } from '../../shared/settings';
import { SPEED_NAMES, SPEEDS } from '../../shared/speed';

const TEXT_STEP = 25;

interface MenuPorts {
  settings: Settings;
  inGame: boolean;
  change: (changes: Partial<Settings>) => void;
  send: (command: MenuCommand) => void;
}

function clipboardItems(): Record<'cut' | 'copy' | 'paste' | 'selectAll', Item> {
  return {
    cut: { role: 'cut', label: t('Cut') },
    copy: { role: 'copy', label: t('Copy', {}, 'to the clipboard') },
    paste: { role: 'paste', label: t('Paste') },
    selectAll: { role: 'selectAll', label: t('Select All') },
  };
}

/** A right click, or the menu key, in a field or on selected text. */
export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags, x, y }) => {
    if (!isEditable && !selectionText) return;
    const { cut, copy, paste, selectAll } = clipboardItems();
    const inField: Item[] = [
      { ...cut, enabled: editFlags.canCut },
      { ...copy, enabled: editFlags.canCopy },
      { ...paste, enabled: editFlags.canPaste },
      { ...selectAll, enabled: editFlags.canSelectAll },
    ];
    Menu.buildFromTemplate(isEditable ? inField : [copy]).popup({ window, x, y });
  });
}

export function showMenu({ settings, inGame, change, send }: MenuPorts): void {
  const mac = process.platform === 'darwin';
  const separator: Item = { type: 'separator' };
  const item = (label: string, command: MenuCommand, accelerator?: string, enabled = true): Item => ({
    label,
    accelerator,
    enabled,
    click: () => send(command),
  });
  const textSize = (label: string, accelerator: string, size: number): Item => ({
    label,
    accelerator,
    click: () => change({ textSize: Math.min(200, Math.max(100, size)) }),
  });
  const about = item(t('About Property Tycoon'), 'about');
  const preferences = item(t('Settings…'), 'settings', 'CmdOrCtrl+,');
  const close: Item = { role: 'close', label: t('Close Window') };
  const quit: Item = { role: 'quit', label: t('Quit', {}, 'the program'), accelerator: 'Ctrl+Q' };
  const appMenu: Item = {
    label: app.name,
    submenu: [
      about,
      separator,
      preferences,
      separator,
      { role: 'hide', label: t('Hide Property Tycoon') },
      { role: 'hideOthers', label: t('Hide Others') },
      separator,
      { role: 'quit', label: t('Quit Property Tycoon') },
    ],
  };
  const windowMenu: Item = {
    role: 'windowMenu',
    label: t('Window'),
    submenu: [
      { role: 'minimize', label: t('Minimize') },
      { role: 'zoom', label: t('Zoom', {}, 'a window on macOS') },
    ],
  };
  const menus: Item[] = [
    ...(mac ? [appMenu] : []),
    {
      label: t('&Game'),
      submenu: [
        item(t('New Game…'), 'newGame', 'CmdOrCtrl+N'),
        item(t('Open Game…'), 'open', 'CmdOrCtrl+O'),
        item(t('Save Game…'), 'save', 'CmdOrCtrl+S', inGame),
        item(t('Pause or Resume'), 'pause', 'CmdOrCtrl+P', inGame),
        {
          label: t('Speed'),
          submenu: SPEEDS.map((speed, index) => ({
            label: SPEED_NAMES[speed](),
            type: 'radio',
            accelerator: `CmdOrCtrl+${index + 1}`,
            checked: settings.speed === speed,
            click: () => change({ speed }),
          })),
        },
        item(t('Players…'), 'players', undefined, inGame),
        item(t('Finish Now…'), 'finish', undefined, inGame),
        item(t('Leave Game…'), 'leave', 'CmdOrCtrl+L', inGame),
        separator,
        ...(mac ? [close] : [preferences, separator, quit]),
      ],
    },
    {
      label: t('&Edit'),
      submenu: [
        { role: 'undo', label: t('Undo') },
        { role: 'redo', label: t('Redo') },
        separator,
        ...Object.values(clipboardItems()),
      ],
    },
    {
      label: t('&View'),
      submenu: [
        textSize(t('Larger Text'), 'CmdOrCtrl+=', settings.textSize + TEXT_STEP),
        textSize(t('Smaller Text'), 'CmdOrCtrl+-', settings.textSize - TEXT_STEP),
        textSize(t('Normal Text'), 'CmdOrCtrl+0', 100),
        separator,
        { role: 'togglefullscreen', label: t('Full Screen') },
      ],
    },
    ...(mac ? [windowMenu] : []),
    {
      label: t('&Help'),
      role: 'help',
      submenu: [
        item(t('How to Play'), 'howToPlay', mac ? undefined : 'F1'),
        item(t('Keys'), 'keys'),
        ...(mac ? [] : [separator, about]),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}
