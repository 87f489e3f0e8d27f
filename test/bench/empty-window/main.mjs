// The yardstick: Electron with one word in a window of the game's size.
import { app, BrowserWindow } from 'electron';

app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1360, height: 860 }).loadURL('data:text/html,<h1>Empty</h1>'));
