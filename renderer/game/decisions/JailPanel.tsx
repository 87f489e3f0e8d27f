import { bailOf, money, ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { ART } from '../../ui/art/files';
import { Answer } from '../common/Answer';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/PlayerName';
import { RaiseCash, TradeIfCramped } from './DockButtons';
import { Panel } from './Panel';

/** `news` is what was skipped on the way here. It takes the picture's place. */
export function JailPanel({ seat, news }: { seat: number; news: ReactNode }): ReactNode {
  const { board, rules, players } = useGame().view.table;
  const waits = rules.jail === 'wait';
  const buttons = (
    <>
      <RaiseCash needed={bailOf(board)} />
      <TradeIfCramped />
      <Answer look="primary" action={{ type: 'pay' }}>
        Pay {money(board, bailOf(board))} bail
      </Answer>
      <Answer action={{ type: 'card' }}>Use jail card</Answer>
      <Answer shortcut="J" action={{ type: waits ? 'stay' : 'roll' }}>
        {waits ? 'Stay in jail' : 'Roll for a double'}
      </Answer>
    </>
  );
  return (
    <Panel
      look="notice"
      title={
        <>
          <PlayerName seat={seat} /> is in jail
        </>
      }
      buttons={buttons}
      takesFocus
    >
      {!news && <img className="notice-art" src={ART.jail} alt="" />}
      <p>
        {waits
          ? `Leave now, or stay and miss ${TURNS_MISSED_IN_JAIL} turns.`
          : `This is try ${players[seat].jailTurns + 1} of ${ROLLS_ALLOWED_IN_JAIL} for a double. If the last one misses, you pay the bail.`}
        {!rules.activeInJail && ' Prisoners collect no rent and cannot bid.'}
      </p>
      {news}
    </Panel>
  );
}
