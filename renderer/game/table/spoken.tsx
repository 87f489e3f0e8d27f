// What is read aloud: the game as it goes, and a player's standing at a key.

import type { Table } from '@property-tycoon/engine';
import { deedsOf, isInGame, layoutOf } from '@property-tycoon/engine/rules';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { characterAt } from '../../../app/shared/cast';
import { t } from '../../../app/shared/language';
import { logLines } from '../../../app/shared/log-lines';
import { listed, money, partyName, placeName } from '../../../app/shared/words/phrases';
import { describeAside } from '../../../app/shared/words/remarks';
import { describeSquare } from '../../board/square-facts';
import { useCommands } from '../../input/commands';
import { useApp } from '../../state/app';
import type { ShownGame } from '../../state/game';
import { peopleIn, useGame } from '../common/game-context';

/** For this long it stays on show, and the same key goes on to the next player. */
const SHOWN_MS = 8000;

function cashOf(table: Table, seat: number): string {
  return t('{name} has {sum}.', {
    name: partyName(table, seat),
    sum: money(table.board, table.players[seat].cash),
  });
}

function placeOf(table: Table, seat: number): string {
  const { at } = table.players[seat];
  const values = { name: partyName(table, seat), number: at + 1, count: table.board.squares.length };
  return `${t('{name} is on square {number} of {count}.', values)} ${describeSquare(table, at)}`;
}

function deedOf(table: Table, square: number): string {
  const place = placeName(table.board, square);
  return table.mortgaged[square] ? t('{place} (mortgaged)', { place }) : place;
}

/** Group by group, since what a group lacks is what matters. */
function estateOf(table: Table, seat: number): string {
  const deeds = deedsOf(table, seat);
  const groups = layoutOf(table.board).sets.flatMap((set) => {
    const held = set.filter((square) => deeds.includes(square));
    const places = listed(held.map((square) => deedOf(table, square)));
    return held.length > 0
      ? t('{places}: {held} of {size}.', { places, held: held.length, size: set.length })
      : [];
  });
  const count = t('{name} has {deeds, plural, =0 {no deeds} one {# deed} other {# deeds}}.', {
    name: partyName(table, seat),
    deeds: deeds.length,
  });
  return [count, ...groups].join(' ');
}

interface Reading {
  describe: typeof cashOf;
  seat: number;
  text: string;
  /** The same words are read again only if they are a new element. */
  count: number;
}

/** A player's cash, place or deeds, shown and read aloud at a key, with the focus left where it is. */
export function ReadOut(): ReactNode {
  const { view } = useGame();
  const [reading, setReading] = useState<Reading | null>(null);
  useEffect(() => {
    if (!reading) return undefined;
    const timer = setTimeout(() => setReading(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [reading]);
  const read = (describe: Reading['describe']) => (): void => {
    const { table } = view;
    const seats = [...table.players.keys()].filter((seat) => isInGame(table.players[seat]));
    const people = peopleIn(view);
    const own = view.asking ?? (people.includes(table.turn) ? table.turn : (people.at(0) ?? table.turn));
    const seat = reading?.describe === describe ? (seats.find((one) => one > reading.seat) ?? seats[0]) : own;
    setReading({ describe, seat, text: describe(table, seat), count: (reading?.count ?? 0) + 1 });
  };
  useCommands({ readCash: read(cashOf), readPlace: read(placeOf), readDeeds: read(estateOf) });
  return (
    <div className="read-out" aria-live="assertive">
      {reading && (
        <p key={reading.count} className="sheet">
          {reading.text}
        </p>
      )}
    </div>
  );
}

/** Longer than the browser takes to pass a change on to a screen reader. */
const GATHER_MS = 400;
/** A screen reader may fall behind, and cannot read what has gone. */
const KEPT = 12;

function linesOf({ view: { table, setup }, log, fresh }: ShownGame): string[] {
  // A turn's heading has no full stop to pause at.
  const events = logLines(table, setup.seats, log, log.length - fresh.length).map(({ entry, text }) =>
    entry.type === 'turnStarted' ? `${text}.` : text,
  );
  const aside = useApp.getState().settings.tableTalk && fresh.findLast((entry) => entry.type === 'aside');
  const character = aside && characterAt(setup.seats, aside.seat);
  if (!aside || !character) return events;
  return [...events, `${partyName(table, aside.seat)}: ${describeAside(table, aside.remark, character)}`];
}

/**
 * Reads the table talk and the log's new lines aloud. Lines that join a live region together are spoken in any order,
 * so the log is not one: they are gathered here, and said as one.
 */
export function Narrator(): ReactNode {
  const game = useGame();
  const [said, setSaid] = useState<{ text: string; count: number }[]>([]);
  const heard = useRef(game.fresh);
  const waiting = useRef<string[]>([]);
  useEffect(() => {
    if (heard.current === game.fresh) return;
    heard.current = game.fresh;
    if (game.view.skipping || game.fresh.length === 0) return;
    const lines = linesOf(game);
    if (lines.length > 0 && waiting.current.length === 0)
      setTimeout(() => {
        const text = waiting.current.splice(0).join(' ');
        setSaid((earlier) => [...earlier.slice(-KEPT), { text, count: (earlier.at(-1)?.count ?? 0) + 1 }]);
      }, GATHER_MS);
    waiting.current.push(...lines);
  }, [game]);
  return createPortal(
    <div className="narrator unseen" aria-live="polite">
      {said.map(({ text, count }) => (
        <p key={count}>{text}</p>
      ))}
    </div>,
    document.body,
  );
}
