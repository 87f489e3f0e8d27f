import { BANK } from '@property-tycoon/engine';
import { layoutOf } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isolated, partyName } from '../../../app/shared/words/phrases';
import { setName } from '../../board/square-facts';
import { useGame } from '../common/game-context';

/** Who holds the rest of a deed's group, which is what most decides its worth. */
export function SetProgress({ square, seat }: { square: number; seat: number }): ReactNode {
  const { table } = useGame().view;
  const set = layoutOf(table.board).setOf[square];
  const holders = set.map((deed) => table.owners[deed]);
  const group = isolated(setName(table.board, square));
  if (set.every((deed) => deed === square || table.owners[deed] === seat))
    return (
      <p className="gain">
        <b>{t('It completes your group: {group}.', { group })}</b>
      </p>
    );
  const shares = [...new Set(holders)]
    .filter((holder) => holder !== BANK)
    .map((holder) => {
      const count = holders.filter((other) => other === holder).length;
      return holder === seat
        ? t('You hold {count}.', { count }, 'deeds of a group')
        : t('{name} holds {count}.', { name: partyName(table, holder), count }, 'deeds of a group');
    });
  return (
    <p>
      {t('{group}: a group of {size}.', { group, size: set.length })}{' '}
      {shares.join(' ') || t('All are for sale.')}
    </p>
  );
}
