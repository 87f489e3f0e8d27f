import { bailOf, ROLLS_ALLOWED_IN_JAIL, TURNS_MISSED_IN_JAIL } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { useAppearance } from '../../state/appearance';
import { Piece } from '../../ui/art/tokens';
import { rich } from '../../ui/rich';
import { Answer } from '../common/Answer';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/PlayerName';
import { RaiseCash, Trade } from './DockButtons';
import { Panel } from './Panel';

/** `news` is what was skipped on the way here. It takes the picture's place. */
export function JailPanel({ seat, news }: { seat: number; news: ReactNode }): ReactNode {
  const { table, setup } = useGame().view;
  const { board, rules, players } = table;
  const cramped = useAppearance((appearance) => appearance.cramped);
  const waits = rules.jail === 'wait';
  const hasCard = players[seat].jailCards.length > 0;
  const buttons = (
    <>
      <RaiseCash needed={hasCard ? 0 : bailOf(board)} />
      {cramped && <Trade />}
      <Answer look={hasCard ? 'primary' : undefined} action={{ type: 'card' }}>
        {t('Use jail card')}
      </Answer>
      <Answer look={hasCard ? undefined : 'primary'} action={{ type: 'pay' }}>
        {t('Pay {sum} bail', { sum: money(board, bailOf(board)) })}
      </Answer>
      <Answer command="stayInJail" action={{ type: waits ? 'stay' : 'roll' }}>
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
      {!news && (
        <div className="cell">
          <Piece token={setup.seats[seat].token} />
        </div>
      )}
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
