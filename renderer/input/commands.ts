// All that a player can ask for by name. What each does is up to whatever is on screen.

import { useLayoutEffect, useRef } from 'react';
import { phrase, t, type Phrase } from '../../app/shared/language';
import { useApp } from '../state/app';
import type { PadButton } from './device';
import type { Caution } from './guard';

export interface Command extends Caution {
  /** As `aria-keyshortcuts` spells them. Of the commands that share a key, the first on screen takes it. */
  keys?: string[];
  /** On a controller. It is shared as a key is. */
  button?: PadButton;
  /** Its line in the list of keys, which several may share. */
  help?: Phrase;
  /** Whether its key is taken even from a field. */
  whileTyping?: boolean;
}

const FINE_OR_DRAW = phrase('Pay a card’s fine, or draw instead');
const SPEED = phrase('Speed: relaxed, normal, fast, instant');

const TABLE = {
  proceed: {
    keys: ['Space'],
    button: 'rightTrigger',
    help: phrase('Roll, continue, end the turn, or skip an animation'),
  },
  hurry: { keys: ['Space'], button: 'rightTrigger' },
  sendOffer: { button: 'west' },
  askPrice: { button: 'north' },
  pass: { keys: ['N'], button: 'west', help: phrase('No thanks: pass on a deed, or in an auction') },
  reject: { keys: ['R'], button: 'west', help: phrase('Reject an offer') },
  stayInJail: { keys: ['J'], button: 'west', help: phrase('Stay in jail, or throw for a double there') },
  payFine: { keys: ['F'], help: FINE_OR_DRAW },
  draw: { keys: ['D'], help: FINE_OR_DRAW },
  takeBack: { keys: ['Control+Z'], button: 'view', help: phrase('Take back'), harmless: true },
  build: { keys: ['B'], button: 'north', help: phrase('Build and mortgage') },
  trade: { keys: ['T'], button: 'rightBumper', help: phrase('Trade') },
  keepTurn: { keys: ['W'], button: 'leftTrigger', help: phrase('Wait: stop the turn from ending by itself') },
  skipTurns: { keys: ['S'], button: 'leftTrigger', help: phrase('Skip to my turn, or stop skipping') },
  goToBoard: {
    keys: ['G'],
    button: 'leftBumper',
    help: phrase('Go to the board. The arrow keys then walk round it'),
  },
  goToLog: { keys: ['L'], help: phrase('Go to the log') },
  readCash: {
    keys: ['K'],
    button: 'rightStick',
    help: phrase('Read out your cash. Again for the next player’s'),
    harmless: true,
  },
  readPlace: { keys: ['I'], help: phrase('Read out where you are'), harmless: true },
  readDeeds: { keys: ['E'], help: phrase('Read out your deeds'), harmless: true },
  goToDecision: {},
  back: {
    keys: ['Escape'],
    help: phrase('Close a panel, and go back to the decision'),
    harmless: true,
    whileTyping: true,
  },
  startGame: { button: 'menu' },
  pause: { keys: ['P'], button: 'menu', help: phrase('Pause or resume'), harmless: true },
  relaxed: { keys: ['1'], help: SPEED },
  normal: { keys: ['2'], help: SPEED },
  fast: { keys: ['3'], help: SPEED },
  instant: { keys: ['4'], help: SPEED },
  coach: { keys: ['C'], help: phrase('Coach') },
  heatMap: { keys: ['H'], help: phrase('Heat map') },
  // A replay, or a review.
  play: { keys: ['Space'], button: 'west' },
  toStart: { keys: ['Home'] },
  previousTurn: { keys: ['PageUp'], button: 'leftBumper', repeats: true },
  previousMove: { keys: ['ArrowLeft'], button: 'leftTrigger', repeats: true },
  nextMove: { keys: ['ArrowRight'], button: 'rightTrigger', repeats: true },
  nextTurn: { keys: ['PageDown'], button: 'rightBumper', repeats: true },
  toEnd: { keys: ['End'] },
  // A puzzle.
  firstAnswer: { keys: ['1'] },
  secondAnswer: { keys: ['2'] },
  thirdAnswer: { keys: ['3'] },
  // The editor.
  undo: { keys: ['Control+Z'], repeats: true, whileTyping: true },
  redo: { keys: ['Control+Shift+Z', 'Control+Y'], repeats: true, whileTyping: true },
  // Every screen. The menu has its own keys for some.
  mute: { keys: ['M'], help: phrase('Mute', 'sound') },
  keys: { keys: ['?'], button: 'leftStick', help: phrase('This list') },
  previousScreen: {},
  newGame: {},
  open: {},
  save: {},
  players: {},
  finish: {},
  leave: {},
  settings: {},
  howToPlay: {},
  about: {},
} satisfies Record<string, Command>;

export type CommandName = keyof typeof TABLE;
export const COMMANDS: Record<CommandName, Command> = TABLE;

const KEY_NAMES: Record<string, Phrase | undefined> = {
  Tab: phrase('Tab', 'key'),
  Space: phrase('Space', 'key'),
  Escape: phrase('Esc', 'key'),
  'Control+Z': () => (/^Mac/.test(navigator.platform) ? t('Cmd+Z', {}, 'key') : t('Ctrl+Z', {}, 'key')),
};

/** A key as the player's language calls it. */
export const keyName = (key: string): string => KEY_NAMES[key]?.() ?? key;

/** False is for a command that is on screen but cannot run now. */
type Handlers = Partial<Record<CommandName, (() => void) | false>>;

const onScreen = new Set<{ current: Handlers }>();

/** Offers commands for as long as the component is on screen. Of two that offer one, the newer has it. */
export function useCommands(handlers: Handlers): void {
  const latest = useRef(handlers);
  useLayoutEffect(() => {
    latest.current = handlers;
  });
  useLayoutEffect(() => {
    onScreen.add(latest);
    return () => void onScreen.delete(latest);
  }, []);
}

function handlerOf(name: CommandName): Handlers[CommandName] {
  return [...onScreen].findLast(({ current }) => current[name] !== undefined)?.current[name];
}

/** The first command on screen that a key or a button is bound to. */
export function commandOffered(isBound: (command: Command) => boolean | undefined): CommandName | undefined {
  const names = Object.keys(COMMANDS) as CommandName[];
  return names.find((name) => isBound(COMMANDS[name]) && handlerOf(name) !== undefined);
}

/** Behind a dialog, keys and buttons run no command. */
export function isCovered(): boolean {
  return useApp.getState().dialog !== null || document.querySelector('dialog[open]') !== null;
}

/** Says whether it ran. A device asks the guard first. */
export function run(name: CommandName): boolean {
  const handler = handlerOf(name);
  if (handler) handler();
  return Boolean(handler);
}
