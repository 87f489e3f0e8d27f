import {
  deedAt,
  deedsOf,
  groupHasBuildings,
  rivalsOf,
  type OfferAction,
} from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money, partyName } from '../../../app/shared/words/phrases';
import { Select } from '../../ui/controls/fields';
import { SumField } from '../../ui/controls/SumField';
import { rich } from '../../ui/rich';
import { Appraisal } from '../coach/coach';
import { Answer, GameButton, RaiseCash } from '../common/Answer';
import { quoteFor } from '../common/deal';
import { offerOf, toggleDeed, withPartner } from '../common/draft';
import { useGame } from '../common/game-context';
import { whyNot } from '../common/moves';
import { discardDraft, showDraft, type TradeDraft, type TypedBundle } from '../common/panels';
import { PlayerName } from '../common/people';
import { AskPrice } from './Haggling';
import { Hand } from './Hand';
import { Consequences, Goods } from './OfferPanel';
import { Panel } from './Panel';

/** What one player puts on the table, and beneath it the hand that it comes from. */
function Giving({ draft, side }: { draft: TradeDraft; side: 'give' | 'get' }): ReactNode {
  const { table } = useGame().view;
  const { board, rules } = table;
  const offer = offerOf(table, draft);
  const [seat, receiver, gives] =
    side === 'give' ? [draft.from, draft.to, offer.get] : [draft.to, draft.from, offer.give];
  const { deeds, jailCards = 0 } = offer[side];
  const change = (changes: Partial<TypedBundle>): void =>
    showDraft({ ...draft, [side]: { ...draft[side], ...changes } });
  const { cash, jailCards: cardsHeld } = table.players[seat];
  const name = partyName(table, seat);
  const isBuilt = (square: number): boolean => groupHasBuildings(table, square);
  const emptiness = deedsOf(table, seat).every(isBuilt)
    ? t('No deeds that can be traded.')
    : t('Press a deed, on the board or below.');
  return (
    <div className="side giving stack" role="group" aria-label={t('{name} gives', { name })}>
      <div className="side-head row">
        <h3>{rich('{name} gives', { name: <PlayerName seat={seat} /> })}</h3>
        <span className="soft">{rich('Cash <b>{sum}</b>', { sum: money(board, cash) })}</span>
      </div>
      <Goods seat={receiver} gets={offer[side]} gives={gives}>
        {emptiness}
      </Goods>
      <SumField
        board={board}
        most={cash}
        label={t('Cash from {name}', { name })}
        placeholder={money(board, 0)}
        value={draft[side].cash}
        onChange={(typed) => change({ cash: typed })}
      />
      <Hand
        table={table}
        seat={seat}
        without={isBuilt}
        cardOf={(square) => ({
          figure: money(board, deedAt(board, square).price),
          'aria-pressed': deeds.includes(square),
          onClick: () => toggleDeed(table, draft, square),
        })}
      >
        {rules.tradeJailCards &&
          cardsHeld.map((_, index) => (
            <GameButton
              key={index}
              className="hand-card"
              aria-pressed={index < jailCards}
              onClick={() => change({ jailCards: index + Number(index >= jailCards) })}
            >
              <b>{t('A jail card')}</b>
            </GameButton>
          ))}
      </Hand>
    </div>
  );
}

export function TradePanel({ draft }: { draft: TradeDraft }): ReactNode {
  const { view } = useGame();
  const { table } = view;
  const { from: seat, to } = draft;
  const { give, get } = offerOf(table, draft);
  const action: OfferAction = { type: 'offer', to, give, get };
  const problem = whyNot(view, action);
  const quote = quoteFor(view, action);
  // Until the player types a sum of their own, the deal on the table is the one at the computer's price.
  const standing = give.cash + get.cash === 0 ? quote : null;
  const priced = standing?.isPriced ? standing.offer : null;
  const countering = table.decision.kind === 'trade';
  const partners = !countering && (
    <Select
      label={t('Trade with')}
      value={to}
      options={rivalsOf(table, seat).map((rival) => [
        rival,
        t('With {name}', { name: partyName(table, rival) }, 'trade with'),
      ])}
      onChange={(rival) => showDraft(withPartner(draft, rival))}
    />
  );
  const buttons = (
    <>
      <AskPrice from={seat} offer={action} />
      <div className="verdict stack" role="status">
        {problem ?? (
          <>
            <Consequences seat={seat} gets={get} gives={give} />
            <Consequences seat={to} gets={give} gives={get} />
            <Appraisal offer={priced ?? { from: seat, to, give, get }} quoted={priced !== null} />
          </>
        )}
      </div>
      {!countering && give.cash > table.players[seat].cash && <RaiseCash needed={give.cash} />}
      <GameButton name="back" onClick={() => discardDraft(draft)}>
        {t('Cancel')}
      </GameButton>
      <Answer look={standing ? undefined : 'primary'} command="sendOffer" action={action}>
        {t('Send offer')}
      </Answer>
    </>
  );
  return (
    <Panel
      look="wide"
      isForm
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
