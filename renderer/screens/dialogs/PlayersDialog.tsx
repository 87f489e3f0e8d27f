import { isInGame } from '@property-tycoon/engine/rules';
import { useState, type ReactNode } from 'react';
import { characterAt, faceAt, freeCharacter, freePortrait, recast } from '../../../app/shared/cast';
import { t } from '../../../app/shared/language';
import { isHandover, MAX_SEAT_CHANGES, seatChangesIn } from '../../../app/shared/seat-changes';
import { nameProblem, type Occupant } from '../../../app/shared/setup';
import { send, useGameStore, type ShownGame } from '../../state/game';
import { allPlayers, mindingTheRating } from '../../state/players';
import { CharacterChoice, PortraitChoice } from '../../ui/art/FaceChoice';
import { TokenBadge } from '../../ui/art/tokens';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Select, TextField } from '../../ui/controls/fields';
import { SEAT_LABELS, sitterOptions } from '../setup/seat-words';

function Occupants({ game: { view, log }, onClose }: { game: ShownGame; onClose: () => void }): ReactNode {
  const { seats } = view.setup;
  const players = allPlayers();
  const [occupants, setOccupants] = useState(() =>
    seats.map(({ token, startingCash, ...occupant }): Occupant => occupant),
  );
  const change = (seat: number, changes: Partial<Occupant>): void =>
    setOccupants(occupants.with(seat, { ...occupants[seat], ...changes }));
  const handTo = (seat: number, choice: string): void => {
    const { name, playedBy: was, character, portrait } = occupants[seat];
    const member = players.find(({ id }) => id === choice);
    const playedBy = choice as Occupant['playedBy'];
    const sit = (occupant: Occupant): void => setOccupants(occupants.with(seat, occupant));
    if (member) sit({ name: member.name, playedBy: 'person', portrait: member.portrait, player: member.id });
    else if (playedBy === 'person')
      sit({ name, playedBy, portrait: was === 'person' ? portrait : freePortrait(occupants) });
    else sit({ name, playedBy, character: was === 'person' ? freeCharacter(occupants) : character });
  };
  const faces = occupants.map((_, seat) => faceAt(occupants, seat));
  const characters = occupants.map((_, seat) => characterAt(occupants, seat));
  const changed = [...seats.keys()].filter(
    (seat) =>
      occupants[seat].name.trim() !== seats[seat].name ||
      isHandover(seats[seat], occupants[seat]) ||
      occupants[seat].character !== seats[seat].character ||
      occupants[seat].portrait !== seats[seat].portrait,
  );
  // Seats change one at a time, so a name must be free both before and after.
  const problemOf = (seat: number): string | null => {
    const others = [seats, occupants].flatMap((list) => list.toSpliced(seat, 1).map(({ name }) => name));
    return changed.includes(seat) ? nameProblem([...others, occupants[seat].name], others.length) : null;
  };
  const tooMany =
    seatChangesIn(log).length + changed.length > MAX_SEAT_CHANGES
      ? t('Seats can change {most} times in one game.', { most: MAX_SEAT_CHANGES })
      : null;
  const whyNot = changed.map(problemOf).find(Boolean) ?? tooMany;
  const apply = (): void => {
    if (whyNot) return;
    const go = (): void => {
      for (const seat of changed) send({ type: 'CHANGE_SEAT', seat, occupant: occupants[seat] });
      onClose();
    };
    if (changed.some((seat) => isHandover(seats[seat], occupants[seat])))
      mindingTheRating(t('Change players'), go);
    else go();
  };
  const buttons = (
    <>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button look="primary" whyNot={whyNot} onClick={apply}>
        {t('Done', {}, 'close a dialog')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('Players')} onClose={onClose} buttons={buttons}>
      <p>{t('Someone who leaves hands their seat to a computer. A late-comer takes one over.')}</p>
      <ul className="occupants">
        {seats.map(
          ({ token }, seat) =>
            isInGame(view.table.players[seat]) && (
              <li key={token}>
                <TokenBadge token={token} />
                <TextField
                  label={SEAT_LABELS.name({ number: seat + 1 })}
                  value={occupants[seat].name}
                  problem={problemOf(seat)}
                  onChange={(name) => change(seat, { name })}
                  onEnter={apply}
                />
                <Select
                  label={SEAT_LABELS.playedBy({ number: seat + 1 })}
                  value={
                    players.find(({ id }) => id === occupants[seat].player)?.id ?? occupants[seat].playedBy
                  }
                  options={sitterOptions(players, occupants, seat)}
                  onChange={(choice) => handTo(seat, choice)}
                />
                {characters[seat] ? (
                  <CharacterChoice
                    label={SEAT_LABELS.character({ number: seat + 1 })}
                    value={characters[seat]}
                    taken={faces.toSpliced(seat, 1)}
                    onChange={(character) => change(seat, recast(occupants[seat], character))}
                  />
                ) : (
                  <PortraitChoice
                    label={SEAT_LABELS.portrait({ number: seat + 1 })}
                    value={occupants[seat].portrait}
                    taken={faces.toSpliced(seat, 1)}
                    onChange={(portrait) => change(seat, { portrait })}
                  />
                )}
              </li>
            ),
        )}
      </ul>
    </Dialog>
  );
}

export function PlayersDialog({ onClose }: { onClose: () => void }): ReactNode {
  const game = useGameStore((store) => store.game);
  return game && <Occupants key={game.view.id} game={game} onClose={onClose} />;
}
