import { dispatch } from '../../app/desktop/ipc/dispatch';
import { saveHandlers } from '../../app/desktop/ipc/save-handlers';
import { Keeper } from '../../app/files/keeper';
import { GameHost } from '../../app/flow/host';
import { Ledger } from '../../app/players/ledger';
import { PlayerStore } from '../../app/players/store';
import { SaveLibrary } from '../../app/saves/library';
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

  constructor(folder, { speed = 'normal', onShown } = {}) {
    const onFault = (error) => this.faults.push(error);
    this.keeper = new Keeper(this.timers, (trouble) => this.troubles.push(trouble?.cause ?? null));
    this.library = new SaveLibrary(folder, {
      warn: (message) => this.warnings.push(message),
      keeper: this.keeper,
    });
    this.players = new PlayerStore(folder, { keeper: this.keeper, onChange: () => {} });
    this.ledger = new Ledger(this.players, this.library);
    this.ledger.catchUp();
    this.host = new GameHost({
      timers: this.timers,
      think: thinkingOn(this.timers),
      preferences: () => ({ speed, offersMuted: false }),
      keepNew: (session) => {
        const kept = this.library.begin(session);
        this.ledger.begin(kept.whole());
        return kept;
      },
      onFault,
      onUpdate: (update) => {
        if (this.host.store) this.ledger.follow(this.host.store.whole());
        this.view = update?.view ?? null;
        if (update) this.log = this.log.slice(0, update.from).concat(update.entries);
        onShown?.(this);
      },
    });
    const choose = async (suggestion) => ((this.suggestion = suggestion), this.chosenFile);
    const dialogs = { chooseSave: choose, chooseTarget: choose };
    this.handlers = saveHandlers({
      host: this.host,
      library: this.library,
      players: this.players,
      ledger: this.ledger,
      dialogs,
      onFault,
    });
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
    this.host.send(this.view.id, { type: 'ACT', prompt: this.view.prompt, actions: [{ type }] });
    return this;
  }

  playUntil(fits) {
    while (!fits(this.view)) {
      const intent = sensibleIntent(this.host.current.view);
      if (intent) this.host.send(this.view.id, intent);
      else if (!this.timers.runNext()) throw new Error(`The game stalled at ${this.view.stage}.`);
    }
    return this;
  }
}
