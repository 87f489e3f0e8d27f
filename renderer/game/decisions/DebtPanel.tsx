import { planToRaise } from '@property-tycoon/engine/computer';
import {
  describeAction,
  isEstateAction,
  isolated,
  legalActions,
  meansOf,
  money,
  payeeValues,
  phrase,
  previewEstate,
  t,
  type Charge,
  type EstateAction,
  type EstatePreview,
  type Phrase,
} from '@property-tycoon/engine/internal';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameView } from '../../../app/shared/view';
import { placeName } from '../../board/square-facts';
import { act } from '../../state/game';
import { Select } from '../../ui/controls/fields';
import { rich } from '../../ui/rich';
import { Answer, GameButton } from '../common/Answer';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import { PlayerName } from '../common/PlayerName';
import { TradeIfCramped } from './DockButtons';
import { Panel } from './Panel';

const CAUSES: Record<Charge['reason'], Phrase> = {
  rent: phrase('It is due to {payee}, for rent on {place}.'),
  tax: phrase('It is due {to, select, pot {to the Free Parking pot} other {to the bank}}, for tax.'),
  card: phrase(
    'It is due {to, select, bank {to the bank} pot {to the Free Parking pot} other {to {payee}}}, for a card.',
  ),
  fine: phrase('It is due {to, select, pot {to the Free Parking pot} other {to the bank}}, for a fine.'),
  repairs: phrase('It is due {to, select, pot {to the Free Parking pot} other {to the bank}}, for repairs.'),
  bail: phrase('It is due {to, select, pot {to the Free Parking pot} other {to the bank}}, for bail.'),
  interest: phrase('It is due to the bank, for interest on the mortgages inherited.'),
};

/** A card is quoted, since it may have been someone else's, and gone by unread. */
function causeOf({ table, card }: GameView, { to, reason, square }: Charge): string {
  const payee = payeeValues(table, to);
  if (reason !== 'card' || !card) return CAUSES[reason]({ ...payee, place: placeName(table.board, square) });
  return t(
    'It is due {to, select, bank {to the bank} pot {to the Free Parking pot} other {to {payee}}}, for the card “{text}”',
    { ...payee, text: isolated(table.board.decks[card.deck][card.card].text) },
  );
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
          label={t('Add a way to raise cash')}
          value=""
          options={[['', t('Add a way to raise cash…')], ...options]}
          onChange={(index) => {
            if (index === '') return;
            if (others.length === 1) focusPanel();
            onChange([...actions, others[Number(index)]]);
          }}
        />
      )}
      <ul className="facts plan" aria-label={t('Plan')}>
        {plan.steps.map(({ action, gain }, index) => (
          <li key={index}>
            <span>{describeAction(table, action)}</span>
            <b className="gain">+{money(table.board, gain)}</b>
            <GameButton
              look="quiet"
              size="small"
              icon={X}
              aria-label={t('Leave out: {step}', { step: describeAction(table, action) })}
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
  const { from: seat, amount } = charge;
  const { view } = useGame();
  const { table } = view;
  const ownPlan = usePanels((panels) => panels.ownPlan);
  const plan = previewEstate(table, ownPlan ?? planToRaise(table, seat, amount));
  const { cash } = table.players[seat];
  const means = meansOf(table, seat);
  const over = cash + plan.gain - amount;
  const sum = (figure: number): { sum: string } => ({ sum: money(table.board, figure) });
  const title = rich('{name} owes {sum}', { name: <PlayerName seat={seat} />, ...sum(amount) });
  const owed = `${causeOf(view, charge)} ${t('You have {sum}.', sum(cash))}`;
  if (means < amount) {
    const giveUp = (
      <>
        <TradeIfCramped />
        <Answer look="danger" action={{ type: 'bankrupt' }}>
          {t('Declare bankruptcy')}
        </Answer>
      </>
    );
    return (
      <Panel look="notice" title={title} buttons={giveUp} takesFocus>
        <p>{owed}</p>
        <p>
          {means > cash
            ? t('Selling and mortgaging everything would bring that only to {sum}.', sum(means))
            : t('There is nothing left to sell or mortgage.')}
        </p>
      </Panel>
    );
  }
  const buttons = (
    <>
      <b className={over < 0 ? 'verdict loss' : 'verdict'} role="status">
        {over < 0 ? t('Still {sum} short.', sum(-over)) : t('You will have {sum} left.', sum(over))}
      </b>
      <TradeIfCramped />
      {ownPlan && (
        <GameButton
          onPress={() => {
            focusPanel();
            setOwnPlan(null);
          }}
        >
          {t('Suggest')}
        </GameButton>
      )}
      <GameButton
        look="primary"
        isDefault={plan.steps.length === 0 && over >= 0}
        whyNot={over < 0 ? t('Raise another {sum} first.', sum(-over)) : null}
        onPress={() => act(view, ...plan.steps.map(({ action }) => action), { type: 'pay' })}
      >
        {plan.steps.length > 0 ? t('Raise {sum} and pay', sum(plan.gain)) : t('Pay {sum}', sum(amount))}
      </GameButton>
    </>
  );
  return (
    <Panel look="wide" title={title} buttons={buttons} takesFocus={cash < amount}>
      <p>
        {owed}{' '}
        {cash < amount && !ownPlan && t('Here is the cheapest way to raise the rest. Change it as you like.')}
      </p>
      {cash < amount && <PlanEditor plan={plan} onChange={setOwnPlan} />}
    </Panel>
  );
}
