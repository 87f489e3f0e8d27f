import { worthOf, type Table } from '@property-tycoon/engine';
import { deedAt, deedsOf } from '@property-tycoon/engine/rules';
import { ArrowLeftRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money, partyName } from '../../../app/shared/words/phrases';
import { rentNow } from '../../board/square-facts';
import { useDevice } from '../../input/device';
import { steer } from '../../input/steering';
import { togglePause } from '../../state/game';
import { rich } from '../../ui/rich';
import { GameButton } from '../common/Answer';
import { draftInHand, isTradable, toggleDeed } from '../common/draft';
import { useGame } from '../common/game-context';
import { whyNoTrade } from '../common/moves';
import { closePanel, openPanel, showDraft } from '../common/panels';
import { PlayerName } from '../common/PlayerName';
import { DeedWork } from './DeedWork';
import './estate.css';
import { Hand } from './Hand';
import { Panel } from './Panel';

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
