import { MAX_PLAYERS, MIN_PLAYERS, type Dice } from '@property-tycoon/engine/rules';
import { Dice1, Dice2, Dice3, Dice4, Dice5, Dice6, Dices, Pencil, Plus, UserPlus, X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../app/shared/language';
import type { Player } from '../../../app/shared/players/household';
import { playerNameProblem } from '../../../app/shared/players/players';
import { describeRating } from '../../../app/shared/players/rating';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { nameProblem, TOKENS, type Seat } from '../../../app/shared/setup';
import { isolated } from '../../../app/shared/words/phrases';
import { VOICES } from '../../../app/shared/words/remarks';
import { request } from '../../state/ipc';
import { usePlayers } from '../../state/players';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { CharacterChoice, PORTRAIT_NAMES, PortraitChoice } from '../../ui/art/FaceChoice';
import { TOKEN_ART } from '../../ui/art/files';
import { Portrait } from '../../ui/art/Portrait';
import { TOKEN_NAMES } from '../../ui/art/tokens';
import { Button } from '../../ui/controls/Button';
import { Choice, Select, TextField } from '../../ui/controls/fields';
import {
  useForm,
  withCharacter,
  withNewSeat,
  withPlayedBy,
  withPortrait,
  withToken,
  type FormSeat,
} from './form';
import { useUnlocked, withPlayer, withName } from './household';
import { Picker } from './Picker';
import { SEAT_LABELS, sitterOptions } from './seat-words';

const throwDie = (): number => 1 + Math.floor(Math.random() * 6);

/**
 * Everyone throws, again if the best is tied. The winner then sits first, with the others after them as they sat.
 * These are not the game's dice, so its seed gives the same game for the same order of seats.
 */
function throwForFirst(seats: FormSeat[]): { seats: FormSeat[]; throws: Dice[] } {
  const throws = seats.map((): Dice => [throwDie(), throwDie()]);
  const totals = throws.map(([one, other]) => one + other);
  const first = totals.indexOf(Math.max(...totals));
  if (totals.lastIndexOf(totals[first]) !== first) return throwForFirst(seats);
  const fromWinner = <Item,>(items: Item[]): Item[] => [...items.slice(first), ...items.slice(0, first)];
  return { seats: fromWinner(seats), throws: fromWinner(throws) };
}

const FACES = [Dice1, Dice2, Dice3, Dice4, Dice5, Dice6];

function Thrown({ dice }: { dice: Dice }): ReactNode {
  const [One, Other] = dice.map((face) => FACES[face - 1]);
  return (
    <span
      className="thrown"
      role="img"
      aria-label={t('Threw {one} and {other}', { one: dice[0], other: dice[1] })}
    >
      <One />
      <Other />
    </span>
  );
}

/** A line on a person. A guest with a name is offered a place among the players. */
function About({ seat, players }: { seat: FormSeat; players: Player[] }): ReactNode {
  const { name, portrait, numbered } = seat;
  const player = players.find(({ id }) => id === seat.player);
  if (player && !(player.isUnnamed && player.rating.games === 0))
    return <p className="soft">{describeRating(player.rating)}</p>;
  if (player || numbered || !portrait || playerNameProblem(players, name))
    return <p className="soft">{t('Pick a name, a face, and a token to move round the board.')}</p>;
  const join = async (): Promise<void> => {
    // The button is about to go.
    document.activeElement?.closest('.seat')?.querySelector('select')?.focus();
    const id = await request('players:add', { name: name.trim(), portrait });
    useForm.setState(({ seats }) => ({
      seats: seats.map((one) => (one === seat ? { ...one, player: id } : one)),
    }));
  };
  return (
    <p>
      <Button
        look="quiet"
        size="small"
        icon={UserPlus}
        tip={t('A player has a rating and stars. A guest needs nothing.')}
        caution={{ once: true }}
        onClick={() => void join()}
      >
        {t('Keep as a player')}
      </Button>
    </p>
  );
}

const seatAll = (seats: FormSeat[]): void => useForm.setState({ seats });

function SeatCard({ index, dice, onGo }: { index: number; dice?: Dice; onGo: () => void }): ReactNode {
  const seats = useForm((form) => form.seats);
  const blurb = useForm(({ rules }) => (isPocketMoney(rules) ? 'simply' : 'about'));
  const seat = seats[index];
  const number = index + 1;
  const tokens = useUnlocked(TOKENS, seat.token);
  const names = seats.map(({ name }) => name);
  const players = usePlayers(({ household }) => household?.players) ?? [];
  const sit = (choice: string): void => {
    const player = players.find(({ id }) => id === choice);
    seatAll(
      player ? withPlayer(seats, index, player) : withPlayedBy(seats, index, choice as Seat['playedBy']),
    );
  };
  return (
    <li className="seat framed" style={{ '--tint': TOKEN_COLOURS[seat.token] }}>
      <div className="sunburst">
        {seat.character && (
          <Picker
            label={t('Change the character of player {number}', { number })}
            name={VOICES[seat.character].name}
            picture={<Portrait face={seat.character} mood="happy" />}
          >
            <CharacterChoice
              label={SEAT_LABELS.character({ number })}
              value={seat.character}
              blurb={blurb}
              onChange={(character) => seatAll(withCharacter(seats, index, character))}
            />
          </Picker>
        )}
        {seat.portrait && (
          <Picker
            label={t('Change the portrait of player {number}', { number })}
            name={PORTRAIT_NAMES[seat.portrait]()}
            picture={<Portrait face={seat.portrait} mood="happy" />}
          >
            <PortraitChoice
              label={SEAT_LABELS.portrait({ number })}
              value={seat.portrait}
              onChange={(portrait) => seatAll(withPortrait(seats, index, portrait))}
            />
          </Picker>
        )}
        <Picker
          label={t('Change the token of player {number}', { number })}
          name={TOKEN_NAMES[seat.token]()}
          picture={<img src={TOKEN_ART[seat.token]} alt="" />}
        >
          <Choice
            label={t('Token of player {number}', { number })}
            value={seat.token}
            options={tokens.map((token) => [
              token,
              <img key={token} src={TOKEN_ART[token]} alt={TOKEN_NAMES[token]()} />,
            ])}
            onChange={(token) => seatAll(withToken(seats, index, token))}
          />
        </Picker>
        {dice && <Thrown key={dice.join()} dice={dice} />}
      </div>
      <div className="seat-name">
        <Pencil aria-hidden />
        <TextField
          label={SEAT_LABELS.name({ number })}
          value={seat.name}
          problem={nameProblem(names, index)}
          onChange={(name) => seatAll(withName(seats, index, name))}
        />
      </div>
      <Select
        label={SEAT_LABELS.playedBy({ number })}
        value={seat.player ?? seat.playedBy}
        options={sitterOptions(players, seats, index)}
        onChange={sit}
      />
      {seat.character ? (
        <p className="soft">{VOICES[seat.character][blurb]()}</p>
      ) : (
        <About seat={seat} players={players} />
      )}
      <Button
        className="remove"
        size="small"
        icon={X}
        aria-label={t('Remove player {number}', { number })}
        whyNot={seats.length === MIN_PLAYERS ? t('A game needs two players.') : null}
        // The next seat's button comes under the pointer, so a double click would remove two.
        caution={{ once: true }}
        onClick={onGo}
      />
    </li>
  );
}

export function Seats(): ReactNode {
  const seats = useForm((form) => form.seats);
  const level = useForm(({ rules }) => (isPocketMoney(rules) ? 'easy' : 'normal'));
  const [throws, setThrows] = useState<Dice[]>([]);
  const list = useRef<HTMLOListElement>(null);
  /** The button that was pressed may be gone afterwards, so the focus goes to a part of the nearest seat. */
  const reseat = (changed: FormSeat[], index: number, part: string): void => {
    flushSync(() => {
      seatAll(changed);
      setThrows([]);
    });
    list.current?.children[Math.min(index, changed.length - 1)].querySelector<HTMLElement>(part)?.focus();
  };
  const throwDice = (): void => {
    const thrown = throwForFirst(seats);
    seatAll(thrown.seats);
    setThrows(thrown.throws);
  };
  return (
    <section className="sheet">
      <header className="row">
        <h2>{t('Who is playing?')}</h2>
        <p className="soft" role="status">
          {throws.length > 0
            ? t('{name} throws {total}, and goes first.', {
                name: isolated(seats[0].name),
                total: throws[0][0] + throws[0][1],
              })
            : t('Play goes in this order.')}
        </p>
        <Button size="small" icon={Dices} onClick={throwDice}>
          {t('Throw for who goes first')}
        </Button>
      </header>
      <ol className="seats" ref={list}>
        {seats.map((_, index) => (
          <SeatCard
            key={index}
            index={index}
            dice={throws[index]}
            onGo={() => reseat(seats.toSpliced(index, 1), index, '.remove')}
          />
        ))}
        {seats.length < MAX_PLAYERS && (
          <li className="empty-seat">
            <Button icon={Plus} onClick={() => reseat(withNewSeat(seats, level), seats.length, '.input')}>
              {t('Add player')}
            </Button>
          </li>
        )}
      </ol>
    </section>
  );
}
