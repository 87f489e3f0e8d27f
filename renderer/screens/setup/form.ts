import { PRESETS, type Board, type Rules } from '@property-tycoon/engine';
import type { Character } from '@property-tycoon/engine/computer';
import { hasSmallSums } from '@property-tycoon/engine/rules';
import { create } from 'zustand';
import { freeCharacter, freePortrait, isCastName, recast } from '../../../app/shared/cast';
import { t } from '../../../app/shared/language';
import { isPocketMoney, POCKET_BOARD_ID } from '../../../app/shared/pocket-money';
import {
  isSameName,
  MAX_MINUTES,
  MAX_SEED,
  nameProblem,
  TOKENS,
  type PortraitName,
  type Seat,
  type Setup,
  type Token,
} from '../../../app/shared/setup';
import { VOICES } from '../../../app/shared/words/remarks';
import { useApp, type Field } from '../../state/app';
import { allPlayers } from '../../state/players';
import { parseWhole, rangeProblem } from '../../ui/controls/whole-number';
import { HOUSE_RULES, MAX_STARTING_CASH, RULE_KEYS } from './house-rules';

export interface FormSeat extends Seat {
  /** Blank for the rules' own starting cash. */
  typedCash?: string;
  /** The number in a name such as "Player 1", for as long as nobody has typed another. */
  numbered?: number;
}

/** The set-up form as it stands, with numbers as they were typed. */
export interface SetupForm extends Omit<Setup, 'minutes'> {
  seats: FormSeat[];
  /** What Family or Pocket Money set aside, to be put back if another kind of game is chosen next. */
  setAside: Partial<SetupForm>;
  /** Until it is, the timer is the usual one, or none for a newcomer. */
  timerIsChosen: boolean;
  typedRules: Partial<Record<keyof Rules, string>>;
  abridged: boolean;
  minutes: string;
  seed: string;
  boardId: string;
  /** In place of the board's own. */
  backdrop?: Board['backdrop'];
}

function nameFor(number: number): string {
  return t('Player {number}', { number });
}

export function numberedName(seats: Seat[]): Pick<FormSeat, 'name' | 'numbered'> {
  let numbered = 1;
  while ([...seats, ...allPlayers()].some(({ name }) => isSameName(name, nameFor(numbered)))) numbered++;
  return { name: nameFor(numbered), numbered };
}

export function withNewSeat(seats: FormSeat[], playedBy: Seat['playedBy'] = 'normal'): FormSeat[] {
  const token = TOKENS.find((free) => seats.every((seat) => seat.token !== free)) ?? TOKENS[0];
  return withPlayedBy(
    [...seats, { ...numberedName(seats), token, playedBy: 'person' }],
    seats.length,
    playedBy,
  );
}

/** Whoever had the token takes the one given up. */
export function withToken(seats: Seat[], index: number, token: Token): Seat[] {
  const givenUp = seats[index].token;
  return seats.map((seat, at) => ({
    ...seat,
    token: at === index ? token : seat.token === token ? givenUp : seat.token,
  }));
}

/** A name that nobody typed changes with the kind of player. */
export function withPlayedBy(seats: FormSeat[], index: number, playedBy: Seat['playedBy']): FormSeat[] {
  const { character: had, portrait, player, ...seat } = seats[index];
  if (playedBy === 'person')
    return seats.with(index, {
      ...seat,
      playedBy,
      portrait: portrait ?? freePortrait(seats),
      ...((player !== undefined || isCastName(seat.name)) && numberedName(seats)),
    });
  const character = had ?? freeCharacter(seats);
  const name = (seat.numbered ?? player) ? VOICES[character].name : seat.name;
  return seats.with(index, { ...seat, playedBy, character, name, numbered: undefined });
}

/** Whoever had the character takes the one given up. */
export function withCharacter(seats: Seat[], index: number, character: Character): Seat[] {
  const givenUp = seats[index].character;
  return seats.map((seat, at) => {
    if (at === index) return recast(seat, character);
    return givenUp && seat.character === character ? recast(seat, givenUp) : seat;
  });
}

/** A guest who had the portrait takes the one given up. */
export function withPortrait(seats: Seat[], index: number, portrait: PortraitName): Seat[] {
  return seats.map((seat, at) => {
    if (at === index) return { ...seat, portrait };
    return seat.portrait === portrait && !seat.player ? { ...seat, portrait: seats[index].portrait } : seat;
  });
}

export const FIRST_FORM: SetupForm = {
  seats: withNewSeat(withNewSeat(withNewSeat([], 'person'))),
  rules: PRESETS.tycoon,
  typedRules: {},
  setAside: {},
  abridged: false,
  minutes: '30',
  decisionSeconds: 60,
  timerIsChosen: false,
  moods: true,
  takeBacks: true,
  seed: '',
  boardId: 'standard',
};

/** It outlives the screen, so the next game starts from the last one's choices. */
export const useForm = create<SetupForm>(() => FIRST_FORM);

/** Ties a control to a part of the form. What is chosen by hand stays, whatever kind of game comes next. */
export function formField<Key extends keyof SetupForm>(form: SetupForm, key: Key): Field<SetupForm[Key]> {
  const { [key]: _, ...setAside } = form.setAside;
  const timerIsChosen = form.timerIsChosen || key === 'decisionSeconds';
  return {
    value: form[key],
    onChange: (value) => useForm.setState({ [key]: value, setAside, timerIsChosen }),
  };
}

// Names that nobody typed follow the language.
useApp.subscribe((now, before) => {
  if (now.locale === before.locale) return;
  useForm.setState(({ seats }) => ({
    seats: seats.map((seat) => (seat.numbered ? { ...seat, name: nameFor(seat.numbered) } : seat)),
  }));
});

const isForChild = ({ setAside }: SetupForm): boolean => 'boardId' in setAside;

/** Family stops the timer and allows take-backs. A child's rules also bring a board of small sums, and Easy rivals. */
export function withRules(form: SetupForm, rules: Rules): SetupForm {
  const usual = { ...form, ...form.setAside, rules, typedRules: {}, setAside: {} };
  const { decisionSeconds, takeBacks, boardId, abridged, seats } = usual;
  const gentle: SetupForm = {
    ...usual,
    decisionSeconds: 0,
    takeBacks: true,
    setAside: { decisionSeconds, takeBacks },
  };
  if (!isPocketMoney(rules)) return rules === PRESETS.family ? gentle : usual;
  if (isForChild(form)) return { ...form, rules, typedRules: {} };
  return {
    ...gentle,
    setAside: { ...gentle.setAside, boardId, abridged },
    boardId: POCKET_BOARD_ID,
    abridged: false,
    seats: seats.map((seat) => (seat.playedBy === 'person' ? seat : { ...seat, playedBy: 'easy' })),
  };
}

export function chooseRules(rules: Rules): void {
  useForm.setState((form) => withRules(form, rules));
}

/** Nobody's first chance to buy comes under a countdown, unless they ask for one. */
export function suitTimer(hasNewcomer: boolean): void {
  const { timerIsChosen, setAside } = useForm.getState();
  const timer = { decisionSeconds: hasNewcomer ? 0 : FIRST_FORM.decisionSeconds };
  if (!timerIsChosen)
    useForm.setState('decisionSeconds' in setAside ? { setAside: { ...setAside, ...timer } } : timer);
}

/** Sums of hundreds cannot be played with pocket money, nor the other way about, so the rules follow the board. */
export function chooseBoard(boardId: string, board: Board): void {
  const isSmall = hasSmallSums(board);
  if (isSmall !== isForChild(useForm.getState())) chooseRules(isSmall ? PRESETS.pocket : PRESETS.family);
  useForm.setState({ boardId });
}

/** A figure that cannot be read leaves the rule as it was, and shows as the field's problem. */
export function typeRule(key: keyof Rules, typed: string): void {
  useForm.setState(({ rules, typedRules }) => ({
    typedRules: { ...typedRules, [key]: typed },
    rules: { ...rules, [key]: parseWhole(typed) ?? rules[key] },
  }));
}

export function cashProblem({ typedCash = '' }: FormSeat): string | null {
  return typedCash.trim() === '' ? null : rangeProblem(typedCash, 0, MAX_STARTING_CASH);
}

export function minutesProblem({ abridged, minutes }: SetupForm): string | null {
  return abridged ? rangeProblem(minutes, 1, MAX_MINUTES) : null;
}

export function seedProblem({ seed }: SetupForm): string | null {
  return seed.trim() === '' ? null : rangeProblem(seed, 0, MAX_SEED);
}

export function ruleProblem({ typedRules }: SetupForm, key: keyof Rules): string | null {
  const [typed, range] = [typedRules[key], HOUSE_RULES[key].range];
  return typed === undefined || !range ? null : rangeProblem(typed, range.least ?? 0, range.most);
}

/** The finished set-up, or null while any field has a problem. */
export function setupOf(form: SetupForm): Setup | null {
  const { seats, rules, abridged, minutes, decisionSeconds, moods, takeBacks } = form;
  const names = seats.map(({ name }) => name);
  const problems = [
    ...names.map((_, index) => nameProblem(names, index)),
    ...RULE_KEYS.map((key) => ruleProblem(form, key)),
    ...seats.map(cashProblem),
    minutesProblem(form),
    seedProblem(form),
  ];
  if (problems.some(Boolean)) return null;
  return {
    seats: seats.map(({ typedCash = '', numbered, ...seat }) => ({
      ...seat,
      name: seat.name.trim(),
      ...(typedCash.trim() !== '' && { startingCash: parseWhole(typedCash)! }),
    })),
    rules,
    minutes: abridged ? parseWhole(minutes) : null,
    decisionSeconds,
    moods,
    takeBacks,
  };
}
