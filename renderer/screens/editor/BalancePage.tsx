import type { Board, PresetName } from '@property-tycoon/engine';
import { useEffect, useState, type ReactNode } from 'react';
import { BALANCE_CHECK } from '../../../app/shared/board-limits';
import { boardInLanguage, boardWord } from '../../../app/shared/boards/in-language';
import type { Balance } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { isolated } from '../../../app/shared/words/phrases';
import { tell, warn } from '../../state/app';
import { onPush, request } from '../../state/ipc';
import { Button } from '../../ui/controls/Button';
import { Choice, type Options } from '../../ui/controls/fields';
import { Page } from '../../ui/controls/Page';
import { PRESET_OPTIONS } from '../setup/house-rules';
import { BalanceCharts } from './BalanceCharts';

const PLAYERS: Options<number> = [2, 3, 4, 5, 6].map((count) => [count, count]);
const { games } = BALANCE_CHECK;

type CheckProps = { board: Board; players: number; preset: PresetName; onCancel: () => void };

/** Runs for as long as it is shown. */
function Check({ board, players, preset, onCancel }: CheckProps): ReactNode {
  const [played, setPlayed] = useState(0);
  const [balance, setBalance] = useState<Balance | null>(null);
  useEffect(() => {
    const stopListening = onPush('boards:progress', setPlayed);
    const checking = request('boards:balance', { board, players, preset });
    checking.then(setBalance, ({ message }: Error) => warn(message));
    return () => {
      stopListening();
      tell('boards:cancelBalance');
    };
  }, [board, players, preset]);
  if (balance) return <BalanceCharts board={boardInLanguage(board)} balance={balance} />;
  return (
    <section className="sheet stack checking">
      <h2>{t('Playing {games, number} games', { games })}</h2>
      <progress className="progress" aria-label={t('Games played')} max={games} value={played} />
      <p className="soft">{t('{played, number} so far', { played }, 'games played')}</p>
      <Button onClick={onCancel}>{t('Cancel')}</Button>
    </section>
  );
}

export function BalancePage({ board, onBack }: { board: Board; onBack: () => void }): ReactNode {
  const [players, setPlayers] = useState(4);
  const [preset, setPreset] = useState<PresetName>('tycoon');
  const buttons = (
    <>
      <p className="soft editor-status">
        {t('From {games, number} games between Normal computers.', { games })}
      </p>
      <b aria-hidden>{t('Players')}</b>
      <Choice label={t('Players')} value={players} options={PLAYERS} onChange={setPlayers} />
      <b aria-hidden>{t('Rules')}</b>
      <Choice label={t('Rules')} value={preset} options={PRESET_OPTIONS} onChange={setPreset} />
    </>
  );
  const title = t('Balance of {name}', { name: isolated(boardWord(board.name)) }, 'how fair a board is');
  return (
    <Page title={title} onBack={onBack} buttons={buttons}>
      <Check key={`${players} ${preset}`} board={board} players={players} preset={preset} onCancel={onBack} />
    </Page>
  );
}
