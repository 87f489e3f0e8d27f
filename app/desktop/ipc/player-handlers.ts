import { STANDARD_BOARD } from '@property-tycoon/engine';
import { readHousehold } from '../../players/file';
import { answerOffer, lessonFor } from '../../players/lesson';
import type { parTasks } from '../../players/par.worker';
import { addPlayer, restyle, takeIn } from '../../players/roster';
import { exportOf } from '../../players/store';
import type { Handlers } from '../../shared/contract/messages';
import type { playerRequestSchemas } from '../../shared/contract/players';
import { checkSize } from '../../shared/file-size';
import { t } from '../../shared/language';
import { dailySeed, dailySetup } from '../../shared/players/daily';
import type { Household } from '../../shared/players/household';
import { MAX_HOUSEHOLD, MAX_PLAYERS_MEGABYTES, playerNameProblem } from '../../shared/players/players';
import { noteAnswer } from '../../shared/puzzles/progress';
import { RefusedFile } from '../../shared/refused-file';
import { listed } from '../../shared/words/phrases';
import { Threads } from '../../workers/threads';
import { continueGame, exportAs, type Services } from './save-handlers';

export function playerHandlers(
  services: Services,
  copy: Handlers['daily:copy'],
): Pick<Handlers, keyof typeof playerRequestSchemas> {
  const { players, ledger, library, host, dialogs, warn } = services;
  const checkName = (name: string, id?: string): void => {
    const problem = playerNameProblem(players.household.players, name, id);
    if (problem) throw new RefusedFile(name, [problem]);
  };
  const welcome = ({ players: arrivals }: Household): string[] => {
    const known = players.household.players.filter(({ id }) => arrivals.some((one) => one.id === id));
    const taken = players.change((household) => takeIn(household, arrivals));
    if (known.length > 0)
      warn(
        t('Already here, and left as they are: {names}. To replace a player, delete them first.', {
          names: listed(known.map(({ name }) => name)),
        }),
      );
    if (known.length + taken.length < arrivals.length)
      warn(t('You can keep {most} players: delete one first.', { most: MAX_HOUSEHOLD }));
    return taken.map(({ name }) => name);
  };
  const pars = new Map<string, Promise<number | null>>();
  return {
    'lesson:start': () => {
      players.changePlayer(players.last.id, answerOffer);
      const { setup, game } = lessonFor(players.last);
      host.startNew(setup, game.table.board, null, () => game);
    },
    'lesson:decline': () => players.changePlayer(players.last.id, answerOffer),
    'players:read': () => ({ household: players.household, credit: ledger.latest }),
    'players:add': (looks) => {
      checkName(looks.name);
      return players.change((household) => addPlayer(household, looks));
    },
    'players:edit': ({ id, ...looks }) => {
      checkName(looks.name, id);
      players.changePlayer(id, (player) => restyle(player, looks));
    },
    'players:choose': (id) =>
      players.change((household) => {
        if (household.players.some((player) => player.id === id)) household.last = id;
      }),
    'players:delete': (id) => players.delete(id),
    'players:export': (id) => {
      const chosen = players.household.players.filter((player) => id === null || player.id === id);
      return chosen.length > 0 ? exportAs(dialogs, 'players', exportOf(chosen)) : null;
    },
    'players:import': async () => {
      const [file] = await dialogs.chooseFiles('players');
      return file ? welcome(readHousehold(file)) : [];
    },
    'players:drop': ({ name, bytes }) => {
      checkSize(name, bytes.length, MAX_PLAYERS_MEGABYTES);
      return welcome(readHousehold(name, Buffer.from(bytes)));
    },
    'players:atStake': (ref) => ledger.atStake(library.read(ref)),
    'daily:par': (date) => {
      if (!pars.has(date)) pars.set(date, new Threads<typeof parTasks>('par').runAlone('par', date));
      return pars.get(date)!;
    },
    'daily:start': (date) => {
      const player = players.last;
      const begun = library
        .list('autosaves')
        .games.find(
          ({ setup: { occasion, seats }, branch }) =>
            !branch && occasion?.kind === 'daily' && occasion.date === date && seats[0].player === player.id,
        );
      if (begun) continueGame(services, begun.ref);
      else host.startNew(dailySetup(date, player), STANDARD_BOARD, dailySeed(date));
    },
    'daily:copy': copy,
    'players:puzzle': ({ id, puzzle, isRight }) =>
      players.changePlayer(id, ({ puzzles }) => noteAnswer(puzzles, puzzle, isRight)),
    'players:hints': ({ id, hintsSeen }) =>
      players.changePlayer(id, (player) => (player.hintsSeen = hintsSeen)),
  };
}
