import { dispatch } from '../../app/desktop/ipc/dispatch';
import { playerHandlers } from '../../app/desktop/ipc/player-handlers';
import { saveHandlers } from '../../app/desktop/ipc/save-handlers';
import { Keeper } from '../../app/files/keeper';
import { openTable } from '../../app/players/table';
import { DEFAULT_SETTINGS } from '../../app/shared/settings';
import { ManualTimers, thinkingOn } from './manual-timers';
import { sensibleIntent, sessionOf } from './test-game';

/** The main process without Electron, over a real folder. A second one on the same folder is a restart after a kill. */
export class MainProcess {
  timers = new ManualTimers();
  warnings = [];
  troubles = [];
  faults = [];
  log = [];
  view = null;
  chosenFile = null;

  constructor(folder, { speed = 'normal', onShown, settings } = {}) {
    const onFault = (error) => this.faults.push(error);
    this.keeper = new Keeper(this.timers, (trouble) => this.troubles.push(trouble?.cause ?? null));
    const warn = (message) => this.warnings.push(message);
    const change = (changes) => {
      Object.assign(this.settings.current, changes);
      table.onSettings();
    };
    this.settings = { current: { ...DEFAULT_SETTINGS, ...settings }, change };
    const table = openTable(folder, {
      keeper: this.keeper,
      settings: this.settings,
      timers: this.timers,
      think: thinkingOn(this.timers),
      preferences: () => ({ speed, offersMuted: false }),
      warn,
      onPlayers: () => {},
      onFault,
      onUpdate: (update) => {
        this.view = update?.view ?? null;
        if (update) this.log = this.log.slice(0, update.from).concat(update.entries);
        onShown?.(this);
      },
    });
    Object.assign(this, table);
    const dialogs = {
      chooseFiles: async () => (this.chosenFile ? [this.chosenFile] : []),
      chooseTarget: async (_, suggestion) => ((this.suggestion = suggestion), this.chosenFile),
    };
    const services = { ...table, dialogs, warn, onFault };
    this.handlers = { ...saveHandlers(services), ...playerHandlers(services) };
  }

  async ask(name, payload) {
    const reply = await dispatch(this.handlers, (error) => this.faults.push(error), name, payload);
    if ('error' in reply) throw new Error(reply.error);
    return reply.value;
  }

  start(options) {
    this.host.open(this.library.begin({ ...sessionOf(options), id: crypto.randomUUID() }));
    return this;
  }

  carryOn() {
    this.host.open(this.library.open(this.library.latest().ref));
    return this;
  }

  act(type) {
    this.send(this.view.id, { type: 'ACT', prompt: this.view.prompt, actions: [{ type }] });
    return this;
  }

  playUntil(fits) {
    while (!fits(this.view)) {
      const intent = sensibleIntent(this.host.current.view);
      if (intent) this.send(this.view.id, intent);
      else if (!this.timers.runNext()) throw new Error(`The game stalled at ${this.view.stage}.`);
    }
    return this;
  }
}
