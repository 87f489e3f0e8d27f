import { Trash2, TriangleAlert } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Listing, SaveSummary, StoredRef } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { warn } from '../../state/app';
import { request } from '../../state/ipc';
import { useIsRated } from '../../state/players';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Dialog';
import { GameCard, titleOf } from './GameCard';
import { NameDialog } from './NameDialog';
import './saves.css';
import { dateOf, namesAt } from './words';

export const PAGE = 12;

interface GameListProps {
  title: string;
  /** With a `total`, it holds only as many games as `onLonger` has asked for. */
  listing: Listing & { total?: number };
  whenEmpty: string;
  /** A button to offer when it is empty. */
  nextStep?: ReactNode;
  onChange: () => void;
  onLonger?: (length: number) => void;
}

interface Doomed {
  ref: StoredRef;
  warning: string;
}

function warningFor(game: SaveSummary): string {
  return t('“{title}” ({names}, {date}) will be gone, with its replay.', {
    title: titleOf(game),
    names: namesAt(game.table),
    date: dateOf(game.savedAt),
  });
}

function unreadableRow(title: string, cause: string, remedy: ReactNode, at?: StoredRef): ReactNode {
  return (
    <li key={at?.id} className="unreadable sheet">
      <TriangleAlert aria-hidden />
      <div>
        <h3>{title}</h3>
        <p>{t('The cause: {cause}.', { cause })}</p>
        {at && <p className="soft">{`${at.shelf}/${at.id}`}</p>}
      </div>
      {remedy}
    </li>
  );
}

/** One shelf of games, with all that can be done to them. */
export function GameList({
  title,
  listing: { games, unreadable, unlisted, total = games.length },
  whenEmpty,
  nextStep,
  onChange,
  onLonger,
}: GameListProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const [length, setLength] = useState(PAGE);
  const [renaming, setRenaming] = useState<SaveSummary | null>(null);
  const [doomed, setDoomed] = useState<Doomed | null>(null);
  const isRated = useIsRated(doomed?.ref.id);
  const remove = async (ref: StoredRef): Promise<void> => {
    setDoomed(null);
    await request('saves:delete', ref).catch(({ message }: Error) => warn(message));
    onChange();
    // The button that had the focus has gone with its game.
    heading.current?.focus();
  };
  const showOlder = (): void => {
    setLength(length * 3);
    onLonger?.(length * 3);
  };
  const tryAgain = <Button onClick={onChange}>{t('Try again')}</Button>;
  const bin = (ref: StoredRef): ReactNode => {
    const doom = (): void => setDoomed({ ref, warning: t('It will be gone, with its replay.') });
    return <Button look="quiet" icon={Trash2} aria-label={t('Delete')} onClick={doom} />;
  };
  return (
    <section className="shelf stack">
      <h2 tabIndex={-1} ref={heading}>
        {title}
      </h2>
      {!unlisted && games.length + unreadable.length === 0 && (
        <div className="empty abreast framed">
          <div className="stack">
            <p>{whenEmpty}</p>
            {nextStep}
          </div>
        </div>
      )}
      <ul aria-label={title}>
        {unlisted && unreadableRow(t('These games cannot be listed just now'), unlisted, tryAgain)}
        {games.slice(0, length).map((game) => (
          <GameCard
            key={game.ref.id}
            game={game}
            onRename={() => setRenaming(game)}
            onDelete={() => setDoomed({ ref: game.ref, warning: warningFor(game) })}
          />
        ))}
        {unreadable.map(({ ref, cause, mayBeSound }) =>
          mayBeSound
            ? unreadableRow(t('A game that cannot be read just now'), cause, tryAgain, ref)
            : unreadableRow(t('A game that cannot be opened'), cause, bin(ref), ref),
        )}
      </ul>
      {total > length && (
        <div className="row">
          <Button onClick={showOlder}>{t('Show older games')}</Button>
        </div>
      )}
      {renaming && (
        <NameDialog
          title={t('Rename')}
          verb={t('Rename')}
          suggestion={renaming.name ?? ''}
          onName={(name) => request('saves:rename', { id: renaming.ref.id, name }).then(onChange)}
          onClose={() => setRenaming(null)}
        />
      )}
      {doomed && (
        <Confirm
          title={t('Delete this game?')}
          onClose={() => setDoomed(null)}
          answers={[t('Keep it'), t('Delete for good')]}
          onConfirm={() => void remove(doomed.ref)}
        >
          <p>
            {doomed.warning} {isRated && t('It is rated, so if you are behind it counts as it stands.')}
          </p>
        </Confirm>
      )}
    </section>
  );
}
