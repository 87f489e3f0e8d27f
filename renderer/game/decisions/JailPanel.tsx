import {
  bailOf,
  money,
  ROLLS_ALLOWED_IN_JAIL,
  t,
  TURNS_MISSED_IN_JAIL,
} from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { ART } from '../../ui/art/files';
import { rich } from '../../ui/rich';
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
        {t('Pay {sum} bail', { sum: money(board, bailOf(board)) })}
      </Answer>
      <Answer action={{ type: 'card' }}>{t('Use jail card')}</Answer>
      <Answer shortcut="J" action={{ type: waits ? 'stay' : 'roll' }}>
        {waits ? t('Stay in jail') : t('Roll for a double')}
      </Answer>
    </>
  );
  return (
    <Panel
      look="notice"
      title={rich('{name} is in jail', { name: <PlayerName seat={seat} /> })}
      buttons={buttons}
      takesFocus
    >
      {!news && <img className="notice-art" src={ART.jail} alt="" />}
      <p>
        {waits
          ? t('Leave now, or stay and miss {turns, plural, one {# turn} other {# turns}}.', {
              turns: TURNS_MISSED_IN_JAIL,
            })
          : t('This is try {attempt} of {most} for a double. If the last one misses, you pay the bail.', {
              attempt: players[seat].jailTurns + 1,
              most: ROLLS_ALLOWED_IN_JAIL,
            })}{' '}
        {!rules.activeInJail && t('Prisoners collect no rent and cannot bid.')}
      </p>
      {news}
    </Panel>
  );
}
