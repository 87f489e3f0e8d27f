import { BANK, meansOf, type Table } from '@property-tycoon/engine';
import {
  layoutOf,
  previewEstate,
  type Charge,
  type EstateAction,
  type EstatePreview,
} from '@property-tycoon/engine/rules';
import { Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { describeAction } from '../../../app/shared/words/actions';
import {
  isolated,
  listed,
  money,
  partyName,
  payeeValues,
  placeName,
  quoteCard,
} from '../../../app/shared/words/phrases';
import { rentNow, setName } from '../../board/square-facts';
import { run } from '../../input/commands';
import { act } from '../../state/game';
import { rich } from '../../ui/rich';
import { Ruin } from '../banners/Banner';
import { Answer, GameButton, Trade } from '../common/Answer';
import { nextStep, pressInPlan, raisedOn, setOwnPlan, usePlan } from '../common/debt-plan';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import { PlayerName } from '../common/people';
import { Hand } from './Hand';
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
    'It is due {to, select, bank {to the bank} pot {to the Free Parking pot} other {to {payee}}}, for this card: {card}',
    { ...payee, card: quoteCard(table.board.decks[card.deck][card.card], table.board) },
  );
}

interface PlanRow {
  key: string;
  label: string;
  /** What becomes of the rent of its last street. */
  cost: string;
  gain: number;
  isMerged: boolean;
  /** The place in the plan of its last step, which is the one that can be left out. */
  last: number;
}

/** One row for all the steps of a kind in a group, so that the whole of a long plan can be seen. */
function rowsOf(table: Table, plan: EstatePreview): PlanRow[] {
  const { setOf } = layoutOf(table.board);
  const steps = plan.steps.map((step, place) => ({ ...step, place }));
  const keys = steps.map(({ action }) => `${action.type} ${setOf[action.square][0]}`);
  const runs = [...new Set(keys)].map((key) => ({
    key,
    merged: steps.filter(({ place }) => keys[place] === key),
  }));
  const labelOf = (actions: EstateAction[]): string => {
    const [{ type, square }] = actions;
    if (actions.length === 1) return describeAction(table, actions[0]);
    if (type === 'unbuild')
      return t('Sell {count, plural, one {# building} other {# buildings}}: {group}', {
        count: setOf[square].reduce((sum, at) => sum + table.buildings[at] - plan.table.buildings[at], 0),
        group: isolated(setName(table.board, square)),
      });
    const places = listed(actions.map((action) => placeName(table.board, action.square)));
    return type === 'sell' ? t('Sell {places} to the bank', { places }) : t('Mortgage {places}', { places });
  };
  const costOf = (square: number, isTop: boolean): string =>
    (isTop ? phrase('Top rent {now} → {next}') : phrase('Rent {now} → {next}'))({
      now: rentNow(table, square),
      next: plan.table.owners[square] === BANK ? money(table.board, 0) : rentNow(plan.table, square),
    });
  return runs.map(({ key, merged }) => ({
    key,
    label: labelOf(merged.map(({ action }) => action)),
    cost: costOf(Math.max(...merged.map(({ action }) => action.square)), merged.length > 1),
    gain: merged.reduce((sum, { gain }) => sum + gain, 0),
    isMerged: merged.length > 1,
    last: merged[merged.length - 1].place,
  }));
}

function PlanEditor({ plan, seat }: { plan: EstatePreview; seat: number }): ReactNode {
  const { table } = useGame().view;
  const actions = plan.steps.map(({ action }) => action);
  return (
    <>
      <Hand
        table={table}
        seat={seat}
        cardOf={(square) => {
          const [raised, step] = [raisedOn(plan, square), nextStep(plan.table, square)];
          return {
            'aria-pressed': raised > 0,
            repeats: step?.type === 'unbuild',
            whyNot: raised > 0 || step ? null : t('It can raise no more.'),
            onClick: () => pressInPlan(plan, square),
          };
        }}
      />
      <ul className="facts plan" aria-label={t('Plan')}>
        {rowsOf(table, plan).map(({ key, label, cost, gain, isMerged, last }) => (
          <li key={key}>
            <span>
              {label} <small className="soft">· {cost}</small>
            </span>
            <b className="gain">+{money(table.board, gain)}</b>
            <GameButton
              size="small"
              icon={Minus}
              repeats={isMerged}
              aria-label={t('Leave out: {step}', { step: describeAction(table, actions[last]) })}
              onClick={() => {
                if (!isMerged) run('goToDecision');
                setOwnPlan(actions.toSpliced(last, 1));
              }}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

/** Suggests the cheapest way to raise a debt. Nothing is sold or mortgaged until the whole plan is agreed. */
export function DebtPanel({ charge }: { charge: Charge }): ReactNode {
  const { from: seat, amount } = charge;
  const { view } = useGame();
  const { table } = view;
  const ownPlan = usePanels((panels) => panels.ownPlan);
  const plan = usePlan(view) ?? previewEstate(table, []);
  const { cash } = table.players[seat];
  const over = cash + plan.gain - amount;
  const sum = (figure: number): { sum: string } => ({ sum: money(table.board, figure) });
  const title = rich('{name} owes {sum}', { name: <PlayerName seat={seat} />, ...sum(amount) });
  const owed = `${causeOf(view, charge)} ${t('You have {sum}.', sum(cash))}`;
  if (meansOf(table, seat) < amount) {
    const giveUp = (
      <>
        <Trade />
        <Answer look="danger" action={{ type: 'bankrupt' }}>
          {t('Declare bankruptcy')}
        </Answer>
      </>
    );
    const line = `${t('{name} owes {sum}.', { name: partyName(table, seat), ...sum(amount) })} ${causeOf(view, charge)}`;
    return <Ruin charge={charge} line={line} buttons={giveUp} />;
  }
  const buttons = (
    <>
      <b className={over < 0 ? 'verdict loss' : 'verdict'} role="status">
        {over < 0 ? t('Still {sum} short.', sum(-over)) : t('You will have {sum} left.', sum(over))}
      </b>
      <Trade />
      {ownPlan && (
        <GameButton
          onClick={() => {
            run('goToDecision');
            setOwnPlan(null);
          }}
        >
          {t('Suggest')}
        </GameButton>
      )}
      <GameButton
        name="pay"
        look="primary"
        isDefault={plan.steps.length === 0 && over >= 0}
        whyNot={over < 0 ? t('Raise another {sum} first.', sum(-over)) : null}
        onClick={() => act(view, ...plan.steps.map(({ action }) => action), { type: 'pay' })}
      >
        {plan.steps.length > 0 ? t('Raise {sum} and pay', sum(plan.gain)) : t('Pay {sum}', sum(amount))}
      </GameButton>
    </>
  );
  return (
    <Panel look="wide" tall title={title} buttons={buttons} takesFocus={cash < amount}>
      <p>
        {owed} {cash < amount && t('Press a deed to raise more on it, or − to raise less.')}
      </p>
      {cash < amount && <PlanEditor plan={plan} seat={seat} />}
    </Panel>
  );
}
