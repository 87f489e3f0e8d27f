import type { Table } from '@property-tycoon/engine';
import { deedAt } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { deedColour } from '../../ui/art/colours';
import { setName } from '../../board/square-facts';

/** A deed's colour, name and price, for one line of a list. */
export function DeedLine({ table, square }: { table: Table; square: number }): ReactNode {
  const { name, price } = deedAt(table.board, square);
  return (
    <>
      <span>
        <i className="deed-swatch" style={{ background: deedColour(table.board, square) }} />
        {name}
        <span className="unseen">, {setName(table.board, square)},</span>
      </span>
      <span className={table.mortgaged[square] ? 'soft loss' : 'soft'}>
        {table.mortgaged[square] ? t('mortgaged', {}, 'a deed') : money(table.board, price)}
      </span>
    </>
  );
}
