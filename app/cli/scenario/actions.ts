import type { Action, Table } from '@property-tycoon/engine';
import { ESTATE_ACTIONS, PLAIN_ACTIONS, type Bundle } from '@property-tycoon/engine/rules';
import { seatNamed, squareNamed, type Complain } from '../../shared/position';
import type { Scenario } from './format';

function findSquare(table: Table, name: string, path: PropertyKey[], complain: Complain): number {
  const square = squareNamed(table.board, name);
  if (square < 0)
    complain(path, name ? `the board has no deed called "${name}"` : "a deed's name must follow");
  return square;
}

function readBundle(
  table: Table,
  items: (string | number)[],
  path: PropertyKey[],
  complain: Complain,
): Bundle {
  const bundle: Bundle = { deeds: [], cash: 0 };
  for (const [index, item] of items.entries()) {
    if (typeof item === 'number') bundle.cash += item;
    else if (/^\s*jail\s+card\s*$/i.test(item)) bundle.jailCards = (bundle.jailCards ?? 0) + 1;
    else bundle.deeds.push(findSquare(table, item, [...path, index], complain));
  }
  return bundle;
}

function readWords(table: Table, text: string, path: PropertyKey[], complain: Complain): Action | null {
  const [word, ...rest] = text.trim().split(/\s+/);
  const argument = rest.join(' ');
  const plain = PLAIN_ACTIONS.find((type) => type === word);
  const estate = ESTATE_ACTIONS.find((type) => type === word);
  if (estate) return { type: estate, square: findSquare(table, argument, path, complain) };
  if (plain && !argument) return { type: plain };
  if (word === 'bid' && /^-?\d+(\.\d+)?$/.test(argument)) return { type: 'bid', amount: Number(argument) };
  if (word === 'bid') complain(path, `"${text}" needs an amount in figures, as in "bid 120"`);
  else if (plain) complain(path, `"${word}" takes nothing after it, but "${argument}" follows`);
  else
    complain(
      path,
      `"${word}" is not an action: use ${[...PLAIN_ACTIONS, 'bid', ...ESTATE_ACTIONS].join(', ')}`,
    );
  return null;
}

/** A scenario's actions as the engine takes them. Whether each is legal is for the engine to say. */
export function readActions(scenario: Scenario, table: Table, complain: Complain): Action[] {
  return scenario.actions.flatMap((written, index): Action | [] => {
    const path = ['actions', index];
    if (typeof written === 'string') return readWords(table, written, path, complain) ?? [];
    const to = seatNamed(table.players, written.offer);
    if (to < 0) complain([...path, 'offer'], `no player is called "${written.offer}"`);
    return {
      type: 'offer',
      to,
      give: readBundle(table, written.give, [...path, 'give'], complain),
      get: readBundle(table, written.get, [...path, 'get'], complain),
    };
  });
}
