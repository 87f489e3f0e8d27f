import type { Table } from '@property-tycoon/engine';
import { deedAt } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { setName } from '../../board/square-facts';
import { deedColour, signOf } from '../../ui/art/colours';

/** A deed as a small card, for laying on the table in a deal. */
export function DeedCard({ table, square }: { table: Table; square: number }): ReactNode {
  const { name, price } = deedAt(table.board, square);
  const { fill, ink } = signOf(deedColour(table.board, square));
  return (
    <li className="deed-card">
      <b style={{ background: fill, color: ink }}>
        <bdi>{name}</bdi>
      </b>
      <span className="deed-set">
        <span className="unseen">, </span>
        <bdi>{setName(table.board, square)}</bdi>
        <span className="unseen">, </span>
      </span>
      {table.mortgaged[square] ? (
        <em>{t('mortgaged', {}, 'a deed')}</em>
      ) : (
        <span>{money(table.board, price)}</span>
      )}
    </li>
  );
}
