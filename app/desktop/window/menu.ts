import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../../shared/contract/messages';
import type { Settings } from '../../shared/settings';
import { SPEEDS } from '../../shared/speed';

const TEXT_STEP = 25;

export interface MenuPorts {
  settings: Settings;
  inGame: boolean;
  change: (changes: Partial<Settings>) => void;
  send: (command: MenuCommand) => void;
}

function menuTemplate(
  { settings, inGame, change, send }: MenuPorts,
  mac: boolean,
): MenuItemConstructorOptions[] {
  const separator: MenuItemConstructorOptions = { type: 'separator' };
  const item = (
    label: string,
    command: MenuCommand,
    accelerator?: string,
    enabled = true,
  ): MenuItemConstructorOptions => ({
    label,
    accelerator,
    enabled,
    click: () => send(command),
  });
  const textSize = (label: string, accelerator: string, size: number): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => change({ textSize: Math.min(200, Math.max(100, size)) }),
  });
  const about = item('About Property Tycoon', 'about');
  const preferences = item('Settings…', 'settings', 'CmdOrCtrl+,');
  const macMenus: MenuItemConstructorOptions[] = [
    {
      label: 'Property Tycoon',
      submenu: [
        about,
        separator,
        preferences,
        separator,
        { role: 'hide' },
        { role: 'hideOthers' },
        separator,
        { role: 'quit' },
      ],
    },
  ];
  return [
    ...(mac ? macMenus : []),
    {
      label: '&Game',
      submenu: [
        item('New Game…', 'newGame', 'CmdOrCtrl+N'),
        item('Open Game…', 'open', 'CmdOrCtrl+O'),
        item('Save Game…', 'save', 'CmdOrCtrl+S', inGame),
        item('Pause or Resume', 'pause', 'CmdOrCtrl+P', inGame),
        {
          label: 'Speed',
          submenu: SPEEDS.map((speed, index) => ({
            label: speed[0].toUpperCase() + speed.slice(1),
            type: 'radio',
            accelerator: `CmdOrCtrl+${index + 1}`,
            checked: settings.speed === speed,
            click: () => change({ speed }),
          })),
        },
        item('Players…', 'players', undefined, inGame),
        item('Finish Now…', 'finish', undefined, inGame),
        item('Leave Game…', 'leaveGame', 'CmdOrCtrl+L', inGame),
        ...(mac ? [] : [separator, preferences, separator, { role: 'quit', accelerator: 'Ctrl+Q' } as const]),
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        textSize('Larger Text', 'CmdOrCtrl+=', settings.textSize + TEXT_STEP),
        textSize('Smaller Text', 'CmdOrCtrl+-', settings.textSize - TEXT_STEP),
        textSize('Normal Text', 'CmdOrCtrl+0', 100),
        separator,
        { role: 'togglefullscreen' },
      ],
    },
    ...(mac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: '&Help',
      role: 'help',
      submenu: [
        item('How to Play', 'howToPlay', mac ? undefined : 'F1'),
        item('Keys', 'keys'),
        ...(mac ? [] : [separator, about]),
      ],
    },
  ];
}

export function showMenu(ports: MenuPorts): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(ports, process.platform === 'darwin')));
}
