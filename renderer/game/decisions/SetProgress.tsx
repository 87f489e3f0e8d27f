import { BANK, layoutOf, listed, partyName, type Table } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { setName } from '../../board/square-facts';

/** Who holds the rest of a deed's set, which is what most decides its worth. */
export function SetProgress({
  table,
  square,
  seat,
}: {
  table: Table;
  square: number;
  seat: number;
}): ReactNode {
  const set = layoutOf(table.board).setOf[square];
  const holders = set.filter((other) => other !== square).map((other) => table.owners[other]);
  const name = setName(table.board, square);
  if (holders.every((holder) => holder === seat))
    return (
      <p className="gain">
        <b>It completes your group: {name}.</b>
      </p>
    );
  const shares = [...new Set(holders)]
    .filter((holder) => holder !== BANK)
    .map((holder) => {
      const count = holders.filter((other) => other === holder).length;
      return `${holder === seat ? 'you hold' : `${partyName(table, holder)} holds`} ${count}`;
    });
  return (
    <p>
      {name}, a group of {set.length}: {listed(shares) || 'all are for sale'}.
    </p>
  );
}
