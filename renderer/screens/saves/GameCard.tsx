import { isInGame } from '@property-tycoon/engine/rules';
import { Download, Pencil, Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { boardWord } from '../../../app/shared/boards/in-language';
import type { SaveSummary, StoredRef } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { describeCredits, describeSeatChange } from '../../../app/shared/seat-changes';
import { challengeOf, said } from '../../../app/shared/season/season';
import { endsByGoal } from '../../../app/shared/setup';
import { isolated, money } from '../../../app/shared/words/phrases';
import { Thumbnail } from '../../board/Thumbnail';
import { tell } from '../../state/app';
import { lookBack } from '../../state/archive';
import { exportGame } from '../../state/export';
import { request } from '../../state/ipc';
import { mindingTheRating } from '../../state/players';
import { SeatName } from '../../ui/art/tokens';
import { Button } from '../../ui/controls/Button';
import { PRESET_NAMES, presetOf } from '../setup/house-rules';
import { dateOf, durationOf, describeOutcome } from './words';

interface GameCardProps {
  game: SaveSummary;
  onRename: () => void;
  onDelete: () => void;
}

/** "Brighton · Tycoon". */
function settingOf({ setup, table: { board, rules } }: SaveSummary): string {
  const challenge = challengeOf(setup);
  if (challenge) return `${t('The season')} · ${said(challenge.words.title)}`;
  const preset = presetOf(rules);
  return `${isolated(boardWord(board.name))} · ${preset ? PRESET_NAMES[preset].name() : t('House rules')}`;
}

/** "Brighton · Tycoon · Round 12". */
function summaryOf(game: SaveSummary): string {
  return `${settingOf(game)} · ${describeOutcome(game)}`;
}

export function titleOf(game: SaveSummary): string {
  const { ref, name } = game;
  if (ref.shelf === 'history') return describeOutcome(game);
  return (ref.shelf === 'saves' && name) || summaryOf(game);
}

async function open(ref: StoredRef): Promise<void> {
  const go = (): void => tell('saves:open', ref);
  // If it cannot be read, opening it says why.
  const atStake = ref.shelf === 'saves' && (await request('players:atStake', ref).catch(() => null));
  if (atStake) mindingTheRating(t('Open', {}, 'a saved game'), go, atStake);
  else go();
}

export function GameCard({ game, onRename, onDelete }: GameCardProps): ReactNode {
  const { ref, name, table, setup, savedAt, elapsedMs, branch, seatChanges } = game;
  const titleId = useId();
  const facts = [
    ref.shelf === 'history' && settingOf(game),
    ref.shelf === 'saves' && name && summaryOf(game),
    t('{duration} of play', { duration: durationOf(elapsedMs) }),
    branch && t('A branch, left out of the records'),
  ];
  const isOut = (seat: number): boolean => !isInGame(table.players[seat]);
  const described = { 'aria-describedby': titleId };
  return (
    <li className="game-card sheet">
      <Thumbnail table={table} setup={setup} />
      <div className="stack">
        <header>
          <h3 id={titleId}>
            <bdi>{titleOf(game)}</bdi>
          </h3>
          <p className="soft">
            <time dateTime={savedAt}>{dateOf(savedAt)}</time> · {facts.filter(Boolean).join(' · ')}
          </p>
          <span className="tools">
            {ref.shelf === 'saves' && (
              <Button look="quiet" icon={Pencil} aria-label={t('Rename')} {...described} onClick={onRename} />
            )}
            <Button
              look="quiet"
              icon={Download}
              aria-label={t('Export')}
              {...described}
              onClick={() => void exportGame(ref)}
            />
            <Button look="quiet" icon={Trash2} aria-label={t('Delete')} {...described} onClick={onDelete} />
          </span>
        </header>
        <ul className="seated row" aria-label={t('Players')}>
          {setup.seats.map((seat, index) => (
            <li key={seat.token} className={isOut(index) ? 'out' : undefined}>
              <SeatName seat={seat} />
              {isOut(index) && <span className="unseen">, {t('out', {}, 'of the game')}</span>}
              {!isOut(index) && table.decision.kind !== 'over' && (
                <span className="soft"> {money(table.board, table.players[index].cash)}</span>
              )}
            </li>
          ))}
        </ul>
        {seatChanges.length > 0 && (
          <ul className="seat-changes soft" aria-label={t('Changes of player')} tabIndex={0}>
            {seatChanges.map((change, index) => (
              <li key={index}>
                {t('Round {round}: {sentence}', {
                  round: change.round,
                  sentence: describeSeatChange(change),
                })}
              </li>
            ))}
          </ul>
        )}
        {ref.shelf === 'history' &&
          !branch &&
          describeCredits(setup.seats, seatChanges, table.round).map((line) => (
            <p key={line} className="soft">
              {line}
            </p>
          ))}
        <div className="row">
          {ref.shelf === 'history' ? (
            <Button look="primary" {...described} onClick={() => lookBack('statistics', ref)}>
              {t('Statistics')}
            </Button>
          ) : (
            <Button look="primary" {...described} onClick={() => void open(ref)}>
              {ref.shelf === 'saves' ? t('Open', {}, 'a saved game') : t('Continue', {}, 'a saved game')}
            </Button>
          )}
          {!endsByGoal(setup) && (
            <Button {...described} onClick={() => lookBack('review', ref)}>
              {t('Review')}
            </Button>
          )}
          <Button {...described} onClick={() => lookBack('replay', ref)}>
            {t('Watch it back')}
          </Button>
        </div>
      </div>
    </li>
  );
}
