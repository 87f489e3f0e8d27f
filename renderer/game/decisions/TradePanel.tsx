import type { Table } from '@property-tycoon/engine';
import {
  deedAt,
  groupHasBuildings,
  layoutOf,
  rivalsOf,
  type Bundle,
  type OfferAction,
} from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money, partyName } from '../../../app/shared/words/phrases';
import { setName } from '../../board/square-facts';
import { deedColour } from '../../ui/art/colours';
import { Select, TextField } from '../../ui/controls/fields';
import { parseWhole } from '../../ui/controls/whole-number';
import { rich } from '../../ui/rich';
import { Appraisal } from '../coach/Appraisal';
import { Answer, GameButton } from '../common/Answer';
import { whyNot } from '../common/moves';
import { useGame } from '../common/game-context';
import { discardDraft, showDraft, type TradeDraft, type TypedBundle } from '../common/panels';
import { PlayerName } from '../common/PlayerName';
import { RaiseCash } from './DockButtons';
import { AskPrice, quoteFor } from './Haggling';
import { Completes, InterestDue } from './OfferPanel';
import { Panel } from './Panel';

function canGive(table: Table, seat: number, square: number): boolean {
  return table.owners[square] === seat && !groupHasBuildings(table, square);
}

/**
 * A deed sold or built on since it was ticked drops out.
 * Cash that is no whole number is left for the rules to refuse, in their own words.
 */
function bundleOf(table: Table, seat: number, { deeds, cash, jailCards = 0 }: TypedBundle): Bundle {
  const cards = Math.min(jailCards, table.players[seat].jailCards.length);
  return {
    ...(cards > 0 && { jailCards: cards }),
    deeds: deeds.filter((square) => canGive(table, seat, square)),
    cash: cash.trim() === '' ? 0 : (parseWhole(cash, table.board) ?? NaN),
  };
}

/** A deed's colour, name and price, for one line of a list. */
function DeedLine({ table, square }: { table: Table; square: number }): ReactNode {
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

function Giving({ draft, side }: { draft: TradeDraft; side: 'give' | 'get' }): ReactNode {
  const { table } = useGame().view;
  const seat = side === 'give' ? draft.from : draft.to;
  const bundle = draft[side];
  const change = (changes: Partial<TypedBundle>): void =>
    showDraft({ ...draft, [side]: { ...bundle, ...changes } });
  const { cash } = table.players[seat];
  const name = partyName(table, seat);
  const held = layoutOf(table.board)
    .sets.flat()
    .filter((square) => table.owners[square] === seat);
  const free = held.filter((square) => canGive(table, seat, square));
  const toggle = (square: number, on: boolean): void =>
    change({ deeds: on ? [...bundle.deeds, square] : bundle.deeds.filter((other) => other !== square) });
  return (
    <div className="side stack" role="group" aria-label={t('{name} gives', { name })}>
      <div className="side-head row">
        <h3>{rich('{name} gives', { name: <PlayerName seat={seat} /> })}</h3>
        <div className="side-cash abreast">
          <TextField
            numeric
            label={t('Cash from {name}', { name })}
            placeholder={money(table.board, 0)}
            value={bundle.cash}
            onChange={(typed) => change({ cash: typed })}
          />
          <span className="soft">
            {t('of {sum}', { sum: money(table.board, cash) }, 'after a field: all the cash held')}
          </span>
        </div>
      </div>
      <div>
        {free.map((square) => (
          <label key={square} className="deed-line abreast">
            <input
              className="tick framed"
              type="checkbox"
              checked={bundle.deeds.includes(square)}
              onChange={({ target }) => toggle(square, target.checked)}
            />
            <DeedLine table={table} square={square} />
          </label>
        ))}
        {table.rules.tradeJailCards &&
          table.players[seat].jailCards.map((_, index) => (
            <label key={`card ${index}`} className="deed-line abreast">
              <input
                className="tick framed"
                type="checkbox"
                checked={index < (bundle.jailCards ?? 0)}
                onChange={({ target }) => change({ jailCards: index + Number(target.checked) })}
              />
              <span>{t('A jail card')}</span>
              <span />
            </label>
          ))}
      </div>
      {held.length === 0 && <p className="soft">{t('No deeds yet.')}</p>}
      {free.length < held.length && (
        <p className="soft small-print">{t('Groups with buildings are not listed.')}</p>
      )}
    </div>
  );
}

export function TradePanel({ draft }: { draft: TradeDraft }): ReactNode {
  const { view } = useGame();
  const { table } = view;
  const { from: seat, to } = draft;
  const [give, get] = [bundleOf(table, seat, draft.give), bundleOf(table, to, draft.get)];
  const action: OfferAction = { type: 'offer', to, give, get };
  const problem = whyNot(view, action);
  const quote = quoteFor(view, action);
  // Until the player types a sum of their own, the deal on the table is the one at the computer's price.
  const priced = quote?.isPriced && give.cash + get.cash === 0 ? quote.offer : null;
  const countering = table.decision.kind === 'trade';
  const partners = !countering && (
    <Select
      label={t('Trade with')}
      value={to}
      options={rivalsOf(table, seat).map((rival) => [
        rival,
        t('With {name}', { name: partyName(table, rival) }, 'trade with'),
      ])}
      onChange={(rival) => showDraft({ ...draft, to: rival, get: { deeds: [], cash: '' } })}
    />
  );
  const buttons = (
    <>
      <AskPrice from={seat} offer={action} />
      <div className="verdict stack" role="status">
        {problem ?? (
          <>
            <Completes seat={seat} gets={get} gives={give} />
            <Completes seat={to} gets={give} gives={get} />
            <InterestDue seat={seat} gets={get} />
            <InterestDue seat={to} gets={give} />
            <Appraisal offer={priced ?? { from: seat, to, give, get }} quoted={priced !== null} />
          </>
        )}
      </div>
      {!countering && give.cash > table.players[seat].cash && <RaiseCash needed={give.cash} />}
      <GameButton onClick={discardDraft}>{t('Cancel')}</GameButton>
      <Answer look="primary" action={action}>
        {t('Send offer')}
      </Answer>
    </>
  );
  return (
    <Panel
      look="wide"
      tall
      takesFocus
      title={countering ? t('Your counter-offer') : t('Propose a trade')}
      aside={partners}
      buttons={buttons}
    >
      <div className="sides">
        <Giving draft={draft} side="give" />
        <Giving draft={draft} side="get" />
      </div>
    </Panel>
  );
}
