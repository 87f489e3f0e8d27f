import {
  deedAt,
  deedsOf,
  deedValue,
  describeStep,
  describeAction,
  hasMonopoly,
  hotelStep,
  layoutOf,
  mortgageValue,
  partyName,
  money,
  previewEstate,
  streetAt,
  unmortgageCost,
  worthOf,
  type EstateAction,
  type Table,
} from '@property-tycoon/engine/internal';
import { Minus, Plus } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { rentNow, setName } from '../../board/square-facts';
import { act, togglePause } from '../../state/game';
import { deedColour } from '../../ui/art/colours';
import { ART } from '../../ui/art/files';
import type { ButtonProps } from '../../ui/controls/Button';
import { scrollIntoView } from '../../ui/controls/focus';
import { GameButton } from '../common/Answer';
import { whyNot } from '../common/commands';
import { useGame } from '../common/game-context';
import { closePanel } from '../common/panels';
import { PlayerName } from '../common/PlayerName';
import './estate.css';
import { Panel } from './Panel';

function Work({
  action,
  caption,
  ...rest
}: ButtonProps & { action: EstateAction; caption?: string }): ReactNode {
  const { view } = useGame();
  const words = caption
    ? `${caption}: ${view.table.board.squares[action.square].name}`
    : describeAction(view.table, action);
  return (
    <GameButton
      size="small"
      whyNot={whyNot(view, action)}
      aria-label={words}
      repeats={action.type === 'build' || action.type === 'unbuild'}
      onPress={() => act(view, action)}
      {...rest}
    >
      {caption}
    </GameButton>
  );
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

function unbuildTip(table: Table, square: number): string {
  const action: EstateAction = { type: 'unbuild', square };
  return `${describeAction(table, action)} for ${money(table.board, previewEstate(table, [action]).gain)}`;
}

function DeedWork({ table, square, whole }: { table: Table; square: number; whole: boolean }): ReactNode {
  const mortgaged = table.mortgaged[square];
  return (
    <>
      {whole && (
        <>
          <Work icon={Minus} action={{ type: 'unbuild', square }} tip={unbuildTip(table, square)} />
          <Work
            icon={Plus}
            look="primary"
            action={{ type: 'build', square }}
            caption={`Build ${money(table.board, streetAt(table.board, square).houseCost)}`}
          />
        </>
      )}
      <Work
        className="loan"
        action={{ type: mortgaged ? 'unmortgage' : 'mortgage', square }}
        caption={
          mortgaged
            ? `Repay ${money(table.board, unmortgageCost(table, square))}`
            : `Mortgage ${money(table.board, mortgageValue(table, square))}`
        }
      />
      {table.rules.sellDeedsToBank && (
        <Work
          action={{ type: 'sell', square }}
          caption={`Sell ${money(table.board, deedValue(table, square))}`}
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
  const caption = gain < 0 ? `Build evenly ${money(board, -gain)}` : 'Build evenly';
  return (
    <GameButton
      repeats
      size="small"
      aria-label={`${caption}: ${setName(board, group[0])}`}
      tip="Raises the lowest streets of this group by one step each."
      whyNot={whyNot(view, wanted[0])}
      onPress={() => act(view, ...steps.map(({ action }) => action))}
    >
      {caption}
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
      style={{ '--colour': deedColour(table.board, set[0]) } as CSSProperties}
    >
      <header>
        <h3>
          {setName(table.board, set[0])}{' '}
          <span className="soft">
            {held.length === set.length ? 'whole group' : `${held.length} of ${set.length}`}
          </span>
        </h3>
        {whole && seat === asking && <BuildEvenly group={set} />}
      </header>
      <ul>
        {held.map((square) => (
          <li key={square}>
            <span className="estate-deed">
              {table.board.squares[square].name} <Built table={table} square={square} />{' '}
              <span className="soft">
                {table.mortgaged[square] ? 'mortgaged' : `rent\u00a0${rentNow(table, square)}`}
              </span>
            </span>
            {seat === asking && <DeedWork table={table} square={square} whole={whole} />}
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
        Cash <b>{money(table.board, cash)}</b> ·{' '}
        {short > 0 ? (
          <b className="loss">still {money(table.board, short)} short</b>
        ) : (
          <>
            worth <b>{money(table.board, worthOf(table, seat))}</b>
          </>
        )}
      </p>
      {paused && <GameButton onPress={togglePause}>Resume</GameButton>}
      <GameButton isDefault onPress={closePanel}>
        Done
      </GameButton>
    </>
  );
  return (
    <Panel
      look="wide"
      takesFocus
      title={
        <>
          <PlayerName seat={seat} />
          ’s estate
        </>
      }
      buttons={buttons}
    >
      {deeds.length > 0 && seat !== asking && setup.seats[seat].playedBy === 'person' && (
        <p className="soft">Building and mortgaging wait for {partyName(table, seat)}’s turn.</p>
      )}
      {!sets.some(isWhole) && (
        <p className="soft">
          {deeds.length === 0 ? 'No deeds yet. ' : ''}Building takes a whole group of streets.
        </p>
      )}
      {sets.map((set) => (
        <EstateSet key={set[0]} set={set} seat={seat} chosen={square !== undefined && set.includes(square)} />
      ))}
    </Panel>
  );
}
