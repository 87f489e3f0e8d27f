import { Download, Pencil, Plus, Trash2, Upload } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { freePortrait } from '../../../app/shared/cast';
import { t } from '../../../app/shared/language';
import type { Household, Player } from '../../../app/shared/players/household';
import { playerNameProblem } from '../../../app/shared/players/players';
import { starsInWords } from '../../../app/shared/season/record';
import { isolated } from '../../../app/shared/words/phrases';
import { showScreen, tell, warn } from '../../state/app';
import { reportExport } from '../../state/export';
import { request } from '../../state/ipc';
import { allPlayers, reportImport, usePlayers } from '../../state/players';
import { PortraitChoice } from '../../ui/art/FaceChoice';
import { Portrait } from '../../ui/art/Portrait';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Page } from '../../ui/controls/Page';
import { NameDialog } from '../saves/NameDialog';
import './players.css';
import { RatingScale } from './RatingScale';

function exportPlayer({ id }: Player): void {
  void reportExport(request('players:export', id));
}

/** Without a `player`, it adds one. */
function Naming({ player, onClose }: { player?: Player; onClose: () => void }): ReactNode {
  const players = allPlayers();
  const [portrait, setPortrait] = useState(player?.portrait ?? freePortrait(players));
  const keep = async (name: string): Promise<void> => {
    const problem = playerNameProblem(players, name, player?.id);
    if (problem) throw new Error(problem);
    if (player) await request('players:edit', { id: player.id, name, portrait });
    else await request('players:add', { name, portrait });
  };
  return (
    <NameDialog
      title={player ? t('Name and portrait') : t('New player')}
      verb={t('Done', {}, 'close a dialog')}
      suggestion={player?.name ?? ''}
      onName={keep}
      onClose={onClose}
    >
      <PortraitChoice label={t('Portrait')} value={portrait} onChange={setPortrait} />
    </NameDialog>
  );
}

function Deleting({ player, onClose }: { player: Player; onClose: () => void }): ReactNode {
  const remove = async (): Promise<void> => {
    onClose();
    await request('players:delete', player.id).catch(({ message }: Error) => warn(message));
    // The button that had the focus has gone with its player.
    document.querySelector<HTMLElement>('h1')?.focus();
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button onClick={() => exportPlayer(player)}>{t('Export…')}</Button>
      <Button look="danger" onClick={() => void remove()}>
        {t('Delete for good')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Delete {name}?', { name: isolated(player.name) })} onClose={onClose} buttons={buttons}>
      <p>
        {t(
          'The rating, the stars and all other progress will be gone. The games stay until you delete them too.',
        )}
      </p>
    </Dialog>
  );
}

function PlayerCard({ player, household }: { player: Player; household: Household }): ReactNode {
  const [dialog, setDialog] = useState<'name' | 'delete' | null>(null);
  const nameId = useId();
  const { id, name, portrait, rating } = player;
  const isLast = household.last === id;
  const docked = Math.round(household.underway.reduce((sum, game) => sum + (game.docked?.[id] ?? 0), 0));
  const tool = { look: 'quiet', 'aria-describedby': nameId } as const;
  const close = (): void => setDialog(null);
  return (
    <li className="player-card sheet">
      <Portrait face={portrait} mood={isLast ? 'delighted' : 'calm'} />
      <header className="row">
        <h2 id={nameId}>
          <bdi>{name}</bdi>
        </h2>
        <Button
          size="small"
          aria-pressed={isLast}
          aria-describedby={nameId}
          tip={t('The title, the season and the puzzles are for this player.')}
          onClick={() => tell('players:choose', id)}
        >
          {isLast ? t('Playing', {}, 'the chosen player') : t('Choose', {}, 'a player')}
        </Button>
        <span>
          <Button {...tool} icon={Pencil} aria-label={t('Rename')} onClick={() => setDialog('name')} />
          <Button {...tool} icon={Download} aria-label={t('Export')} onClick={() => exportPlayer(player)} />
          <Button {...tool} icon={Trash2} aria-label={t('Delete')} onClick={() => setDialog('delete')} />
        </span>
      </header>
      <div className="stack">
        <RatingScale rating={rating} />
        <p>{starsInWords(player)}</p>
        {docked > 0 && (
          <p className="soft">
            {t(
              'Unfinished games hold back {docked, plural, one {# point} other {# points}} until you continue them.',
              { docked },
            )}
          </p>
        )}
      </div>
      {dialog === 'name' && <Naming player={player} onClose={close} />}
      {dialog === 'delete' && <Deleting player={player} onClose={close} />}
    </li>
  );
}

export default function PlayersScreen(): ReactNode {
  const household = usePlayers((store) => store.household);
  const [isAdding, setAdding] = useState(false);
  if (!household) return null;
  const buttons = (
    <>
      <Button icon={Upload} onClick={() => void reportImport(request('players:import'))}>
        {t('Import players')}
      </Button>
      <Button look="primary" icon={Plus} onClick={() => setAdding(true)}>
        {t('New player')}
      </Button>
    </>
  );
  return (
    <Page scenic title={t('Players')} onBack={() => showScreen('title')} buttons={buttons}>
      <ul className="columns">
        {household.players.map((player) => (
          <PlayerCard key={player.id} player={player} household={household} />
        ))}
      </ul>
      {isAdding && <Naming onClose={() => setAdding(false)} />}
    </Page>
  );
}
