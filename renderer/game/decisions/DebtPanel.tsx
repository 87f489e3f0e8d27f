import { planToRaise } from '@property-tycoon/engine/computer';
import {
  describeAction,
  isEstateAction,
  legalActions,
  meansOf,
  partyName,
  money,
  previewEstate,
  type EstatePreview,
  type Charge,
  type EstateAction,
} from '@property-tycoon/engine/internal';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameView } from '../../../app/shared/view';
import { act } from '../../state/game';
import { Select } from '../../ui/controls/fields';
import { Answer, GameButton } from '../common/Answer';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import { PlayerName } from '../common/PlayerName';
import { TradeIfCramped } from './DockButtons';
import { Panel } from './Panel';

const CAUSES: Record<Exclude<Charge['reason'], 'rent'>, string> = {
  tax: 'tax',
  card: 'a card',
  fine: 'a fine',
  repairs: 'repairs',
  bail: 'bail',
  interest: 'interest on the mortgages inherited',
};

/** It ends a sentence. A card is quoted, since it may have been someone else's, and gone by unread. */
function causeOf({ table: { board }, card }: GameView, { reason, square }: Charge): string {
  if (reason === 'rent') return `rent on ${board.squares[square].name}.`;
  const drawn = reason === 'card' && card;
  return drawn ? `the card “${board.decks[drawn.deck][drawn.card].text}”` : `${CAUSES[reason]}.`;
}

/** For a button that is about to take itself away. */
function focusPanel(): void {
  document.querySelector<HTMLElement>('.panel[tabindex]')?.focus();
}

function PlanEditor({
  plan,
  onChange,
}: {
  plan: EstatePreview;
  onChange: (actions: EstateAction[]) => void;
}): ReactNode {
  const { table } = useGame().view;
  const actions = plan.steps.map(({ action }) => action);
  const others = legalActions(plan.table).filter(isEstateAction);
  const options = others.map((action, index) => {
    const label = `${describeAction(plan.table, action)} (${money(table.board, previewEstate(plan.table, [action]).gain)})`;
    return [String(index), label] as const;
  });
  return (
    <>
      {others.length > 0 && (
        <Select
          label="Add a way to raise cash"
          value=""
          options={[['', 'Add a way to raise cash…'], ...options]}
          onChange={(index) => {
            if (index === '') return;
            if (others.length === 1) focusPanel();
            onChange([...actions, others[Number(index)]]);
          }}
        />
      )}
      <ul className="facts plan" aria-label="Plan">
        {plan.steps.map(({ action, gain }, index) => (
          <li key={index}>
            <span>{describeAction(table, action)}</span>
            <b className="gain">+{money(table.board, gain)}</b>
            <GameButton
              look="quiet"
              size="small"
              icon={X}
              aria-label={`Leave out: ${describeAction(table, action)}`}
              onPress={() => {
                focusPanel();
                onChange(actions.toSpliced(index, 1));
              }}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

function setOwnPlan(ownPlan: EstateAction[] | null): void {
  usePanels.setState({ ownPlan });
}

/** Suggests the cheapest way to raise a debt. Nothing is sold or mortgaged until the whole plan is agreed. */
export function DebtPanel({ charge }: { charge: Charge }): ReactNode {
  const { from: seat, to, amount } = charge;
  const { view } = useGame();
  const { table } = view;
  const ownPlan = usePanels((panels) => panels.ownPlan);
  const plan = previewEstate(table, ownPlan ?? planToRaise(table, seat, amount));
  const { cash } = table.players[seat];
  const means = meansOf(table, seat);
  const over = cash + plan.gain - amount;
  const title = (
    <>
      <PlayerName seat={seat} /> owes {money(table.board, amount)}
    </>
  );
  const owed = `It is due to ${partyName(table, to)}, for ${causeOf(view, charge)} You have ${money(table.board, cash)}.`;
  if (means < amount) {
    const giveUp = (
      <>
        <TradeIfCramped />
        <Answer look="danger" action={{ type: 'bankrupt' }}>
          Declare bankruptcy
        </Answer>
      </>
    );
    return (
      <Panel look="notice" title={title} buttons={giveUp} takesFocus>
        <p>{owed}</p>
        <p>
          {means > cash
            ? `Selling and mortgaging everything would bring that only to ${money(table.board, means)}.`
            : 'There is nothing left to sell or mortgage.'}
        </p>
      </Panel>
    );
  }
  const buttons = (
    <>
      <b className={over < 0 ? 'verdict loss' : 'verdict'} role="status">
        {over < 0
          ? `Still ${money(table.board, -over)} short.`
          : `You will have ${money(table.board, over)} left.`}
      </b>
      <TradeIfCramped />
      {ownPlan && (
        <GameButton
          onPress={() => {
            focusPanel();
            setOwnPlan(null);
          }}
        >
          Suggest
        </GameButton>
      )}
      <GameButton
        look="primary"
        isDefault={plan.steps.length === 0 && over >= 0}
        whyNot={over < 0 ? `Raise another ${money(table.board, -over)} first.` : null}
        onPress={() => act(view, ...plan.steps.map(({ action }) => action), { type: 'pay' })}
      >
        {plan.steps.length > 0
          ? `Raise ${money(table.board, plan.gain)} and pay`
          : `Pay ${money(table.board, amount)}`}
      </GameButton>
    </>
  );
  return (
    <Panel look="wide" title={title} buttons={buttons} takesFocus={cash < amount}>
      <p>
        {owed}{' '}
        {cash < amount && !ownPlan && 'Here is the cheapest way to raise the rest. Change it as you like.'}
      </p>
      {cash < amount && <PlanEditor plan={plan} onChange={setOwnPlan} />}
    </Panel>
  );
}
