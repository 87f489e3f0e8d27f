import { chancesOf, fortunesOf, verdictsOf, type Verdict } from '@property-tycoon/engine/analysis';
import { tallyOf } from '../shared/accuracy';
import type { Decider, Findings, Form, ReviewGraph } from '../shared/contract/review';
import type { Seated } from '../shared/log';
import { ownerOf, type Remembered } from '../shared/players/players';
import { mainOccupants, personBefore, seatChangesIn, seatsAt, withNames } from '../shared/seat-changes';
import { nameKey, type Seat } from '../shared/setup';
import type { Save } from './format';
import { Replay } from './replay';

/** Told the share of the game that is done. */
type OnProgress = (share: number) => void;

/** The review of as much of a save as still replays. It plays nothing out. */
export class Review {
  private readonly replay: Replay;
  private readonly changes: Seated[];
  /** By frame: the round, and how many seats had changed. */
  private readonly rounds: number[] = [];
  private readonly changed: number[] = [];

  constructor(
    private readonly save: Save,
    private readonly onProgress?: OnProgress,
  ) {
    this.changes = seatChangesIn(save.session.log);
    this.replay = new Replay(save, ({ round }, frame, entries) => {
      this.rounds.push(round);
      this.changed.push((this.changed[frame - 1] ?? 0) + seatChangesIn(entries).length);
    });
  }

  graph(): ReviewGraph {
    const { setup, game } = this.save.session;
    const { opening, actions, outline } = this.replay;
    return {
      seats: mainOccupants(setup.seats, this.changes, game.table.round),
      chances: chancesOf(opening, actions, this.report),
      rounds: this.rounds,
      shortfall: outline.shortfall,
    };
  }

  findings(): Findings {
    const { opening, actions } = this.replay;
    const verdicts = this.verdicts(false);
    return {
      fortunes: fortunesOf(opening, actions, verdicts),
      deciders: this.decidersOf(verdicts),
      trials: {},
    };
  }

  forms(): Form[] {
    return formsOf(this.people());
  }

  /** Only people's decisions are judged, which is several times quicker. */
  people(): Decider[] {
    return this.decidersOf(this.verdicts(true));
  }

  private readonly report = (done: number): void => this.onProgress?.(done / this.replay.actions.length);

  private readonly sittersAt = (frame: number): Seat[] =>
    seatsAt(this.save.session.setup.seats, this.changes, this.changed[frame]);

  private verdicts(onlyPeople: boolean): Verdict[] {
    const { opening, actions } = this.replay;
    return verdictsOf(opening, actions, { sittersAt: this.sittersAt, onlyPeople, onProgress: this.report });
  }

  private decidersOf(verdicts: Verdict[]): Decider[] {
    const { seats } = this.save.session.setup;
    const deciders = new Map<string, Decider>();
    const deciderAt = (frame: number, seat: number): Decider => {
      const person = personBefore(seats, this.changes.slice(this.changed[frame]), seat);
      const [name, isPerson] = [(person ?? this.sittersAt(frame)[seat]).name, person !== null];
      const key = `${seat} ${isPerson} ${nameKey(name)}`;
      const decider = deciders.get(key) ?? { name, seat, isPerson, verdicts: [] };
      deciders.set(key, decider);
      return decider;
    };
    for (const seat of seats.keys()) deciderAt(0, seat);
    for (const verdict of verdicts) {
      const table = withNames(verdict.table, this.sittersAt(verdict.crux - 1));
      deciderAt(verdict.crux - 1, verdict.seat).verdicts.push({ ...verdict, table });
    }
    return [...deciders.values()].sort(
      (one, other) => Number(other.isPerson) - Number(one.isPerson) || one.seat - other.seat,
    );
  }
}

/** Of each person who had anything to decide, in however many seats. */
export function formsOf(deciders: Decider[]): Form[] {
  const people = deciders.filter(({ isPerson, verdicts }) => isPerson && verdicts.length > 0);
  const names = new Map(people.map(({ name }) => [nameKey(name), name]));
  return [...names].map(([key, name]) => ({
    name,
    ...tallyOf(people.flatMap((person) => (nameKey(person.name) === key ? person.verdicts : []))),
  }));
}

/** So that a new name splits nobody's form. */
export function underPresentNames(forms: Form[], { session, savedAt }: Save, players: Remembered[]): Form[] {
  const sitters = [...session.setup.seats, ...seatChangesIn(session.log).map(({ before }) => before)];
  return forms.map((form) => {
    const sitter = sitters.find(({ name, playedBy }) => playedBy === 'person' && name === form.name);
    return { ...form, name: ownerOf(players, sitter ?? form, savedAt)?.name ?? form.name };
  });
}
