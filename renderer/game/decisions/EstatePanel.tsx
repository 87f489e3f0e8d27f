import { hasMonopoly, refusalOf, worthOf, type Table } from '@property-tycoon/engine';
import {
  deedAt,
  deedsOf,
  deedValue,
  groupHasBuildings,
  hotelStep,
  layoutOf,
  mortgageValue,
  previewEstate,
  streetAt,
  unbuildClearsGroup,
  unmortgageCost,
  wholeGroupRent,
  type EstateAction,
} from '@property-tycoon/engine/rules';
import { ArrowLeftRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { describeAction } from '../../../app/shared/words/actions';
import { money, partyName, placeName } from '../../../app/shared/words/phrases';
import { rentNow, setName } from '../../board/square-facts';
import { useDevice } from '../../input/device';
import { steer } from '../../input/steering';
import { act, togglePause } from '../../state/game';
import { rich } from '../../ui/rich';
import { GameButton } from '../common/Answer';
import { draftInHand, isTradable, toggleDeed } from '../common/draft';
import { useGame } from '../common/game-context';
import { whyNot, whyNoTrade } from '../common/moves';
import { closePanel, openPanel, showDraft } from '../common/panels';
import { PlayerName } from '../common/people';
import './estate.css';
import { Hand } from './Hand';
import { Panel } from './Panel';
import { SetProgress } from './SetProgress';

interface DeedProps {
  table: Table;
  square: number;
}

interface WorkProps {
  /** The first says whether it can be done. */
  actions: EstateAction[];
  /** What it brings in, or with a minus what it costs. */
  change: number;
  caption: string;
  outcome?: string;
  /** Read aloud, with the sum and the deed or its group. */
  label: Phrase;
  look?: 'primary';
  name?: string;
}

function Work({ actions, change, caption, outcome, label, ...rest }: WorkProps): ReactNode {
  const { view } = useGame();
  const { board } = view.table;
  const [{ type, square }] = actions;
  const refusal = whyNot(view, actions[0]);
  const names = { place: placeName(board, square), group: setName(board, square) };
  const repeats = type === 'build' || type === 'unbuild';
  const work = (): void => {
    act(view, ...actions);
    if (!repeats) return;
    // Houses go up and come down evenly, so the deed in hand becomes one that can take the next press.
    const { table } = previewEstate(view.table, actions);
    const next = [square, ...layoutOf(board).setOf[square]].find(
      (at) => !refusalOf(table, { type, square: at }),
    );
    if (next !== undefined) openPanel({ kind: 'estate', seat: table.owners[next], square: next });
  };
  return (
    <GameButton
      name={type}
      {...rest}
      whyNot={refusal}
      aria-label={label({ sum: money(board, Math.abs(change)), ...names })}
      aria-description={refusal ?? outcome}
      repeats={repeats}
      onClick={work}
    >
      <span>
        {caption} {change !== 0 && <b>{`${change > 0 ? '+' : ''}${money(board, change)}`}</b>}
      </span>
      <small data-outcome={outcome} />
    </GameButton>
  );
}

function rentChange(now: string, next: string): string {
  return t('Rent {now} → {next}', { now, next });
}

function BuildingWork({ table, square }: DeedProps): ReactNode {
  const step = table.buildings[square];
  const isHotel = step === hotelStep(table);
  const rentAt = (built: number): string => money(table.board, wholeGroupRent(table, square, built));
  const unbuild: EstateAction = { type: 'unbuild', square };
  const { gain } = previewEstate(table, [unbuild]);
  const [priced, unpriced] = isHotel
    ? [phrase('Sell hotel {sum}: {place}'), phrase('Sell hotel: {place}')]
    : [phrase('Sell house {sum}: {place}'), phrase('Sell house: {place}')];
  const afterSale = unbuildClearsGroup(table, square)
    ? describeAction(table, unbuild)
    : rentChange(rentAt(step), rentAt(Math.max(0, step - 1)));
  return (
    <>
      <Work
        look="primary"
        actions={[{ type: 'build', square }]}
        change={isHotel ? 0 : -streetAt(table.board, square).houseCost}
        caption={t('Build', {}, 'button')}
        outcome={isHotel ? undefined : rentChange(rentAt(step), rentAt(step + 1))}
        label={isHotel ? phrase('Build on {place}') : phrase('Build {sum}: {place}')}
      />
      {layoutOf(table.board).setOf[square].length > 1 && <BuildEvenly table={table} square={square} />}
      <Work
        actions={[unbuild]}
        change={gain}
        caption={isHotel ? t('Sell hotel') : t('Sell house')}
        outcome={step > 0 ? afterSale : undefined}
        label={gain === 0 ? unpriced : priced}
      />
    </>
  );
}

/** Brings the group's lowest streets up one step, dearest first, as far as the cash goes. */
function BuildEvenly({ table, square }: DeedProps): ReactNode {
  const group = layoutOf(table.board).setOf[square];
  const lowest = Math.min(...group.map((street) => table.buildings[street]));
  const wanted = group
    .filter((street) => table.buildings[street] === lowest)
    .toReversed()
    .map((street): EstateAction => ({ type: 'build', square: street }));
  const { steps, gain } = previewEstate(table, wanted);
  const count = steps.length;
  return (
    <Work
      name="evenly"
      actions={count > 0 ? steps.map(({ action }) => action) : wanted}
      change={gain}
      caption={t('Build evenly')}
      outcome={count > 0 ? t('On {count, plural, one {# street} other {# streets}}', { count }) : undefined}
      label={count > 0 ? phrase('Build evenly {sum}: {group}') : phrase('Build evenly: {group}')}
    />
  );
}

function SellAll({ table, square }: DeedProps): ReactNode {
  const group = layoutOf(table.board).setOf[square];
  const topDown = Array.from({ length: hotelStep(table) }, (_, down) =>
    group.filter((street) => table.buildings[street] >= hotelStep(table) - down),
  );
  const { steps, gain } = previewEstate(
    table,
    topDown.flat().map((street) => ({ type: 'unbuild', square: street })),
  );
  return (
    <Work
      name="clear"
      actions={steps.length > 0 ? steps.map(({ action }) => action) : [{ type: 'unbuild', square }]}
      change={gain}
      caption={t('Sell all', {}, 'buildings')}
      label={phrase('Sell all {sum}: {group}')}
    />
  );
}

function DeedWork({ table, square }: DeedProps): ReactNode {
  const isMortgaged = table.mortgaged[square];
  const canBuild = table.board.squares[square].kind === 'street' && hasMonopoly(table, square);
  const building = canBuild && <BuildingWork table={table} square={square} />;
  // A child's debts are met for them, so there is only building, and undoing what an earlier player of the seat did.
  if (isPocketMoney(table.rules) && !isMortgaged)
    return canBuild && <div className="deed-work">{building}</div>;
  // Where buildings sell at cost they are moved about, and the mortgage that they bar gives up its place.
  const isMovable = table.rules.buildingRefund === 100 && groupHasBuildings(table, square);
  const turned = { ...table, mortgaged: table.mortgaged.with(square, !isMortgaged) };
  return (
    <div className="deed-work">
      {building}
      {!hasMonopoly(table, square) && <SetProgress square={square} seat={table.owners[square]} />}
      {isMovable ? (
        <SellAll table={table} square={square} />
      ) : (
        <Work
          actions={[{ type: isMortgaged ? 'unmortgage' : 'mortgage', square }]}
          change={isMortgaged ? -unmortgageCost(table, square) : mortgageValue(table, square)}
          caption={isMortgaged ? t('Repay', {}, 'a mortgage') : t('Mortgage', {}, 'button')}
          outcome={rentChange(rentNow(table, square), rentNow(turned, square))}
          label={isMortgaged ? phrase('Repay {sum}: {place}') : phrase('Mortgage {sum}: {place}')}
        />
      )}
      {table.rules.sellDeedsToBank && (
        <Work
          actions={[{ type: 'sell', square }]}
          change={deedValue(table, square)}
          caption={t('Sell deed')}
          outcome={t('It goes back to the bank')}
          label={phrase('Sell deed {sum}: {place}')}
        />
      )}
    </div>
  );
}

/** What the open question would have the awaited player pay. */
function sumWanted({ board, decision }: Table): number {
  if (decision.kind === 'buy') return deedAt(board, decision.square).price;
  return decision.kind === 'debt' ? decision.charge.amount : 0;
}

function PutInTrade({ square }: { square: number }): ReactNode {
  const { view } = useGame();
  const { table, asking } = view;
  if (asking === null || whyNoTrade(view)) return null;
  const draft = draftInHand(view, asking);
  const isIn = [...draft.give.deeds, ...draft.get.deeds].includes(square);
  return (
    isTradable(table, draft, square) && (
      <GameButton
        className="put-in-trade"
        size="small"
        icon={ArrowLeftRight}
        tip={t('Puts this deed into a trade.')}
        onClick={() => (isIn ? showDraft(draft) : toggleDeed(table, draft, square))}
      >
        {table.owners[square] === asking ? t('Offer it') : t('Ask for it')}
      </GameButton>
    )
  );
}

/** One deed, taken from anyone's hand to look at, or from the awaited person's to work on. */
export function EstatePanel({ seat, square: chosen }: { seat: number; square?: number }): ReactNode {
  const { table, asking, paused, setup } = useGame().view;
  const { cash } = table.players[seat];
  const short = seat === asking ? sumWanted(table) - cash : 0;
  const deeds = deedsOf(table, seat);
  const square = [chosen, ...deeds].find((deed) => deed !== undefined && deeds.includes(deed));
  // Left on the panel, a controller's first press would close it, and its second would throw the dice.
  useEffect(() => (useDevice.getState().device === 'controller' ? steer('down') : undefined), []);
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
      <GameButton isDefault name="back" onClick={closePanel}>
        {t('Done')}
      </GameButton>
    </>
  );
  return (
    <Panel
      look="wide"
      isForm
      tall
      takesFocus
      deed={square}
      title={rich('{name}’s estate', { name: <PlayerName seat={seat} /> })}
      aside={square !== undefined && <PutInTrade square={square} />}
      headline={square !== undefined && seat === asking && <DeedWork table={table} square={square} />}
      buttons={buttons}
    >
      {deeds.length > 0 && seat !== asking && setup.seats[seat].playedBy === 'person' && (
        <p className="soft">
          {t('Building and mortgaging wait for {name}’s turn.', { name: partyName(table, seat) })}
        </p>
      )}
      {deeds.length === 0 && (
        <p className="soft">
          {t('No deeds yet.')} {t('Building takes a whole group of streets.')}
        </p>
      )}
      <Hand
        table={table}
        seat={seat}
        cardOf={(deed) => ({
          figure: rentNow(table, deed),
          'aria-pressed': deed === square,
          onClick: () => openPanel({ kind: 'estate', seat, square: deed }),
        })}
      />
    </Panel>
  );
}
