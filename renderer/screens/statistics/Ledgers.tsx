import type { Board } from '@property-tycoon/engine';
import type { Investment } from '@property-tycoon/engine/analysis';
import { deedAt } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import type { Statistics } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { listed, money } from '../../../app/shared/words/phrases';
import { deedColour } from '../../ui/art/colours';
import { SeatName } from '../../ui/art/tokens';
import { Figures } from '../../ui/charts/Figures';

const SHOWN = 3;

function Net({ board, amount }: { board: Board; amount: number }): ReactNode {
  return (
    <b className={amount === 0 ? undefined : amount > 0 ? 'gain' : 'loss'}>
      {amount > 0 && '+'}
      {money(board, amount)}
    </b>
  );
}

export function Rent({ setup, table, accounts }: Statistics): ReactNode {
  const most = Math.max(1, ...accounts.flatMap(({ rentPaid, rentReceived }) => [rentPaid, rentReceived]));
  const barred = (amount: number, look: string): ReactNode => (
    <span className="barred">
      <span>
        <i className={look} style={{ width: `${(100 * amount) / most}%` }} />
      </span>
      {money(table.board, amount)}
    </span>
  );
  return (
    <section className="sheet stack">
      <h2>{t('Rent')}</h2>
      <Figures
        caption={t('Rent')}
        headings={[
          t('Player', {}, 'column heading'),
          t('Received', {}, 'column heading'),
          t('Paid', {}, 'column heading'),
          t('Balance', {}, 'column heading'),
        ]}
        rows={accounts.map(({ rentPaid, rentReceived }, seat) => ({
          key: seat,
          heading: <SeatName seat={setup.seats[seat]} />,
          cells: [
            barred(rentReceived, 'gain'),
            barred(rentPaid, 'loss'),
            <Net key="balance" board={table.board} amount={rentReceived - rentPaid} />,
          ],
        }))}
      />
    </section>
  );
}

function Deeds({ board, squares }: { board: Board; squares: number[] }): ReactNode {
  return (
    <span className="deeds soft" style={{ borderColor: deedColour(board, squares[0]) }}>
      {listed(squares.toSorted((one, other) => one - other).map((square) => deedAt(board, square).name))}
    </span>
  );
}

export function Investments({ setup, table, investments }: Statistics): ReactNode {
  const best = investments.filter(({ profit }) => profit > 0).slice(0, SHOWN);
  const worst = investments
    .filter(({ profit }) => profit < 0)
    .slice(-SHOWN)
    .reverse();
  const figures = (title: string, caption: string, chosen: Investment[]): ReactNode =>
    chosen.length > 0 && (
      <Figures
        caption={caption}
        headings={[
          title,
          t('Spent', {}, 'column heading'),
          t('Rent', {}, 'column heading'),
          t('Kept', {}, 'column heading'),
          t('Profit', {}, 'column heading'),
        ]}
        rows={chosen.map(({ seat, squares, spent, rent, kept, profit }) => ({
          key: `${seat} ${squares[0]}`,
          heading: (
            <>
              <SeatName seat={setup.seats[seat]} /> <Deeds board={table.board} squares={squares} />
            </>
          ),
          cells: [
            money(table.board, spent),
            money(table.board, rent),
            money(table.board, kept),
            <Net key="profit" board={table.board} amount={profit} />,
          ],
        }))}
      />
    );
  return (
    <section className="investments sheet stack">
      <h2>{t('Investments')}</h2>
      {figures(t('Best', {}, 'investments'), t('Best investments'), best)}
      {figures(t('Worst', {}, 'investments'), t('Worst investments'), worst)}
      <p className="soft">
        {best.length + worst.length === 0
          ? t('Nobody gained or lost on a deed.')
          : t('“Kept” is what sales and loans raised, with the worth of whatever was still held at the end.')}
      </p>
    </section>
  );
}
