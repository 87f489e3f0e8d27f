import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Pushes } from '../shared/contract/messages';

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke('request', name, payload),
  listen: (listener) => {
    ipcRenderer.on('push', (_event, name: keyof Pushes, payload: unknown) => listener(name, payload));
  },
};

contextBridge.exposeInMainWorld('tycoon', bridge);
