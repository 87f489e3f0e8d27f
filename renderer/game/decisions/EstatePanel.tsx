import { hasMonopoly, worthOf, type Table } from '@property-tycoon/engine';
import {
  deedAt,
  deedsOf,
  deedValue,
  hotelStep,
  layoutOf,
  mortgageValue,
  previewEstate,
  streetAt,
  unmortgageCost,
  type Currency,
  type EstateAction,
} from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { describeAction } from '../../../app/shared/words/actions';
import { describeStep, money, partyName } from '../../../app/shared/words/phrases';
import { placeName, rentNow, setName } from '../../board/square-facts';
import { act, togglePause } from '../../state/game';
import { deedColour } from '../../ui/art/colours';
import { ART } from '../../ui/art/files';
import type { ButtonProps } from '../../ui/controls/Button';
import { scrollIntoView } from '../../ui/controls/focus';
import { rich } from '../../ui/rich';
import { GameButton } from '../common/Answer';
import { whyNot } from '../common/moves';
import { useGame } from '../common/game-context';
import { closePanel } from '../common/panels';
import { PlayerName } from '../common/PlayerName';
import './estate.css';
import { Panel } from './Panel';

interface WorkProps extends ButtonProps {
  action: EstateAction;
  /** What it brings in, or with a minus what it costs. */
  change: number;
  caption: string;
  /** Read aloud, with the sum and the deed. */
  label: Phrase;
}

function Work({ action, change, caption, label, ...rest }: WorkProps): ReactNode {
  const { view } = useGame();
  const { board } = view.table;
  return (
    <GameButton
      size="small"
      whyNot={whyNot(view, action)}
      aria-label={label({ sum: money(board, Math.abs(change)), place: placeName(board, action.square) })}
      repeats={action.type === 'build' || action.type === 'unbuild'}
      onClick={() => act(view, action)}
      {...rest}
    >
      {caption}
      {change !== 0 && <span>{signedSum(board, change)}</span>}
    </GameButton>
  );
}

function signedSum(board: Currency, change: number): string {
  return `${change > 0 ? '+' : ''}${money(board, change)}`;
}

function Built({ table, square }: { table: Table; square: number }): ReactNode {
  const step = table.buildings[square];
  const pictures = step === hotelStep(table) ? [ART.hotel] : new Array<string>(step).fill(ART.house);
  return (
    step > 0 && (
      <span role="img" aria-label={describeStep(table, step)}>
        {pictures.map((picture, index) => (
          <img key={index} src={picture} alt="" />
        ))}
      </span>
    )
  );
}

function BuildingWork({ table, square }: { table: Table; square: number }): ReactNode {
  const unbuild: EstateAction = { type: 'unbuild', square };
  const isHotel = table.buildings[square] === hotelStep(table);
  const { gain } = previewEstate(table, [unbuild]);
  const [priced, unpriced] = isHotel
    ? [phrase('Sell hotel {sum}: {place}'), phrase('Sell hotel: {place}')]
    : [phrase('Sell house {sum}: {place}'), phrase('Sell house: {place}')];
  return (
    <>
      <Work
        look="primary"
        action={{ type: 'build', square }}
        change={-streetAt(table.board, square).houseCost}
        caption={t('Build', {}, 'button')}
        label={phrase('Build {sum}: {place}')}
      />
      <Work
        action={unbuild}
        change={gain}
        caption={isHotel ? t('Sell hotel') : t('Sell house')}
        label={gain === 0 ? unpriced : priced}
        tip={describeAction(table, unbuild)}
      />
    </>
  );
}

function DeedWork({ table, square }: { table: Table; square: number }): ReactNode {
  return (
    <>
      {table.mortgaged[square] ? (
        <Work
          action={{ type: 'unmortgage', square }}
          change={-unmortgageCost(table, square)}
          caption={t('Repay', {}, 'a mortgage')}
          label={phrase('Repay {sum}: {place}')}
        />
      ) : (
        <Work
          action={{ type: 'mortgage', square }}
          change={mortgageValue(table, square)}
          caption={t('Mortgage', {}, 'button')}
          label={phrase('Mortgage {sum}: {place}')}
        />
      )}
      {table.rules.sellDeedsToBank && (
        <Work
          action={{ type: 'sell', square }}
          change={deedValue(table, square)}
          caption={t('Sell deed')}
          label={phrase('Sell deed {sum}: {place}')}
        />
      )}
    </>
  );
}

/** Brings the group's lowest streets up one step, dearest first, as far as the cash goes. */
function BuildEvenly({ group }: { group: number[] }): ReactNode {
  const { view } = useGame();
  const { buildings, board } = view.table;
  const lowest = Math.min(...group.map((square) => buildings[square]));
  const wanted = group
    .filter((square) => buildings[square] === lowest)
    .toReversed()
    .map((square): EstateAction => ({ type: 'build', square }));
  const { steps, gain } = previewEstate(view.table, wanted);
  const caption = (sum: string): string => (gain < 0 ? t('Build evenly {sum}', { sum }) : t('Build evenly'));
  return (
    <GameButton
      repeats
      size="small"
      aria-label={`${caption(money(board, -gain))}: ${setName(board, group[0])}`}
      tip={t('Raises the lowest streets of this group by one step each.')}
      whyNot={whyNot(view, wanted[0])}
      onClick={() => act(view, ...steps.map(({ action }) => action))}
    >
      {caption(money(board, gain))}
    </GameButton>
  );
}

function EstateSet({ set, seat, chosen }: { set: number[]; seat: number; chosen: boolean }): ReactNode {
  const { table, asking } = useGame().view;
  const held = set.filter((square) => table.owners[square] === seat);
  const whole = canTakeBuildings(table, held[0]);
  return (
    <div
      className="estate-set"
      ref={chosen ? scrollIntoView : undefined}
      style={{ '--colour': deedColour(table.board, set[0]) }}
    >
      <header className="row">
        <h3>
          {setName(table.board, set[0])}{' '}
          <span className="soft">
            {held.length === set.length
              ? t('whole group')
              : t('{held} of {size}', { held: held.length, size: set.length }, 'deeds of a group')}
          </span>
        </h3>
        {whole && seat === asking && <BuildEvenly group={set} />}
      </header>
      <ul>
        {held.map((square) => (
          <li key={square} className="row">
            <span className="estate-deed">
              <bdi>{table.board.squares[square].name}</bdi>{' '}
              <span className="soft">
                <Built table={table} square={square} />{' '}
                {table.mortgaged[square]
                  ? t('mortgaged', {}, 'a deed')
                  : t('rent {sum}', { sum: rentNow(table, square) })}
              </span>
            </span>
            {seat === asking && (
              <span className="estate-work">
                {whole && <BuildingWork table={table} square={square} />}
                <DeedWork table={table} square={square} />
              </span>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function canTakeBuildings(table: Table, square: number): boolean {
  return table.board.squares[square].kind === 'street' && hasMonopoly(table, square);
}

/** What the open question would have the awaited player pay. */
function sumWanted({ board, decision }: Table): number {
  if (decision.kind === 'buy') return deedAt(board, decision.square).price;
  return decision.kind === 'debt' ? decision.charge.amount : 0;
}

/** Anyone's estate to look at, and the awaited person's to work on. Whole groups come first. */
export function EstatePanel({ seat, square }: { seat: number; square?: number }): ReactNode {
  const { table, asking, paused, setup } = useGame().view;
  const { cash } = table.players[seat];
  const short = seat === asking ? sumWanted(table) - cash : 0;
  const deeds = deedsOf(table, seat);
  const isWhole = (set: number[]): number => Number(canTakeBuildings(table, set[0]));
  const sets = layoutOf(table.board)
    .sets.filter((set) => set.some((deed) => deeds.includes(deed)))
    .sort((one, other) => isWhole(other) - isWhole(one));
  const buttons = (
    <>
      <p className="verdict">
        {rich('Cash <b>{sum}</b>', { sum: money(table.board, cash) })} ·{' '}
        {short > 0 ? (
          <b className="loss">{t('still {sum} short', { sum: money(table.board, short) })}</b>
        ) : (
          rich('worth <b>{sum}</b>', { sum: money(table.board, worthOf(table, seat)) })
        )}
      </p>
      {paused && <GameButton onClick={togglePause}>{t('Resume')}</GameButton>}
      <GameButton isDefault onClick={closePanel}>
        {t('Done')}
      </GameButton>
    </>
  );
  return (
    <Panel
      look="wide"
      tall
      takesFocus
      title={rich('{name}’s estate', { name: <PlayerName seat={seat} /> })}
      buttons={buttons}
    >
      {deeds.length > 0 && seat !== asking && setup.seats[seat].playedBy === 'person' && (
        <p className="soft">
          {t('Building and mortgaging wait for {name}’s turn.', { name: partyName(table, seat) })}
        </p>
      )}
      {!sets.some(isWhole) && (
        <p className="soft">
          {deeds.length === 0 && t('No deeds yet.')} {t('Building takes a whole group of streets.')}
        </p>
      )}
      {sets.map((set) => (
        <EstateSet key={set[0]} set={set} seat={seat} chosen={square !== undefined && set.includes(square)} />
      ))}
    </Panel>
  );
}
