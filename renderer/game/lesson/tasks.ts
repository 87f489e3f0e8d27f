// The learner's work at the end of a turn, and how Alf talks them through it: trading for the site, and building on it.

import { BANK, refusalOf, type Action, type Table } from '@property-tycoon/engine';
import { deedsOf, streetAt, unmortgageCost } from '@property-tycoon/engine/rules';
import { t } from '../../../app/shared/language';
import { LEARNER, RECKONING, SITE, TEACHER } from '../../../app/shared/lesson';
import type { Entry } from '../../../app/shared/log';
import type { GameView } from '../../../app/shared/view';
import { placeName } from '../../../app/shared/words/phrases';
import type { CommandName } from '../../input/commands';
import { quoteFor } from '../common/deal';
import { offerOf } from '../common/draft';
import type { OpenPanel, TradeDraft } from '../common/panels';

/** A button by its name, which as a rule is its command or its action, or a deed by its square. */
export type Target = CommandName | Action['type'] | 'evenly' | number;

export interface Cue {
  line: string;
  /** Explains something else that is in sight. */
  note?: string;
  target?: Target;
}

type Task = { kind: 'trade' | 'repay' | 'build' | 'mortgage'; square: number };

const isOwn = (table: Table, square: number): boolean => table.owners[square] === LEARNER;

/** The next step towards a built-up site, if one can be taken now. */
function taskAt(table: Table): Task | null {
  const { owners, buildings, mortgaged, board, round } = table;
  if (!['roll', 'end'].includes(table.decision.kind) || SITE.some((square) => owners[square] === BANK))
    return null;
  const lacking = SITE.find((square) => !isOwn(table, square));
  if (lacking !== undefined) return { kind: 'trade', square: lacking };
  const pledged = SITE.find((square) => mortgaged[square]);
  const [square] = SITE.toSorted((one, other) => buildings[one] - buildings[other]);
  if (buildings[square] >= (round < RECKONING ? 1 : 3)) return null;
  const cost = pledged === undefined ? streetAt(board, square).houseCost : unmortgageCost(table, pledged);
  if (table.players[LEARNER].cash >= cost)
    return pledged === undefined ? { kind: 'build', square } : { kind: 'repay', square: pledged };
  const spare = deedsOf(table, LEARNER).find(
    (deed) => !SITE.includes(deed) && !refusalOf(table, { type: 'mortgage', square: deed }),
  );
  return spare === undefined ? null : { kind: 'mortgage', square: spare };
}

/** What there is to say of the square that the learner has stopped on. */
function landingNote({ board, players, round }: Table, takeBack: number | null): string | undefined {
  const { kind } = board.squares[players[LEARNER].at];
  if (kind === 'jail')
    return t('You’re only visiting the jail. It’s Go to Jail, in the far corner, that locks you up.');
  if (kind === 'freeParking')
    return t('Fines go into the pot, and landing on Free Parking has won it for you.');
  if (round === 2)
    return t(
      'At the top are the bank, which sells deeds and houses, and the pot. Land on Free Parking, and the pot is yours.',
    );
  return takeBack === null || round > 1
    ? undefined
    : t('Changed your mind? “Take back” undoes a choice, until the dice are next thrown.');
}

export function atTurnsEnd({ table, takeBack }: GameView, log: Entry[]): Cue {
  const task = taskAt(table);
  const note = landingNote(table, takeBack);
  if (!task) {
    const isBuilt = SITE.every((square) => isOwn(table, square) && table.buildings[square] > 0);
    if (!isBuilt)
      return { line: t('That’s your go done. Press End turn, and I’ll have mine.'), note, target: 'end' };
    if (table.round < RECKONING)
      return {
        line: t('That’ll do for now: always keep some cash for rent. Press End turn.'),
        note,
        target: 'end',
      };
    return {
      line: t('Look at those rents! Press End turn, and wish me luck.'),
      note: SITE.every((square) => table.buildings[square] >= 3)
        ? t('A steep rent is written larger, and the highest on the board is gold.')
        : note,
      target: 'end',
    };
  }
  const place = placeName(table.board, task.square);
  switch (task.kind) {
    case 'trade': {
      const hasTried = log
        .slice(log.findLastIndex(({ type }) => type === 'rolled'))
        .some(({ type }) => type === 'offerRejected');
      return {
        line: t('I hold {place}, and you need it for the orange group. Press Trade, and let’s talk.', {
          place,
        }),
        note: hasTried
          ? t('Or press End turn. My door is open every round.')
          : t(
              'Under our names is the log, which tells all that has happened. A line with a triangle opens for more.',
            ),
        target: 'trade',
      };
    }
    case 'repay':
      return {
        line: t('You can’t build while {place} is mortgaged. Press it, and repay the loan.', { place }),
        target: task.square,
      };
    case 'mortgage':
      return {
        line: t('Short of cash? The bank will lend on a deed. Press {place}.', { place }),
        target: task.square,
      };
    case 'build':
      if (table.round >= RECKONING)
        return {
          line: t(
            'Rent leaps at the third house, and mine are too small to hurt you. Press Build, and put up as many as you can.',
          ),
          note,
          target: 'build',
        };
      return SITE.some((square) => table.buildings[square] > 0)
        ? { line: t('Houses go up evenly, so {place} is next.', { place }), target: task.square }
        : {
            line: t(
              'A whole group doubles its rents, and now you can build. Press the green sign on {place}.',
              { place },
            ),
            note: t('The sign shows what a house costs, and how the rent will rise.'),
            target: task.square,
          };
  }
}

export function inEstate(table: Table, panel: Extract<OpenPanel, { kind: 'estate' }>): Cue {
  const task = panel.seat === LEARNER ? taskAt(table) : null;
  if (!task || task.kind === 'trade')
    return {
      line:
        panel.seat === LEARNER && table.round >= RECKONING && table.decision.kind === 'end'
          ? t('That’s all the work for today. Press Done.')
          : t('An estate is all that a player owns. Have a look round, and then press Done.'),
      target: 'back',
    };
  const place = placeName(table.board, task.square);
  const isShown = task.kind === 'build' ? SITE.includes(panel.square ?? -1) : panel.square === task.square;
  if (!isShown) {
    const line =
      task.kind === 'mortgage'
        ? t('Short of cash? The bank will lend on a deed. Press {place}.', { place })
        : t('Press {place}.', { place });
    return { line, target: task.square };
  }
  if (task.kind === 'build')
    return {
      line: t('“Build evenly” adds a house to each street at once. Keep going until each has {houses}.', {
        houses: table.round < RECKONING ? 1 : 3,
      }),
      note: t('Selling a house gets half its cost back. After five houses comes a hotel.'),
      target: 'evenly',
    };
  if (task.kind === 'repay')
    return { line: t('Press Repay. It costs the loan, and a little interest.'), target: 'unmortgage' };
  return {
    line: t(
      'Press Mortgage, and the bank lends you half its price. It stays yours, but earns no rent until you repay.',
    ),
    target: 'mortgage',
  };
}

export function inTrade(view: GameView, draft: TradeDraft): Cue {
  const { table } = view;
  const offer = offerOf(table, draft);
  const kept = offer.give.deeds.find((square) => SITE.includes(square));
  if (kept !== undefined)
    return {
      line: t('You’ll want to keep {place}. Press it again to take it out.', {
        place: placeName(table.board, kept),
      }),
      target: kept,
    };
  const wanted = SITE.find((square) => table.owners[square] === TEACHER && !offer.get.deeds.includes(square));
  if (wanted !== undefined)
    return {
      line: t('A trade swaps deeds and cash, if both sides agree. Press {place} to ask for it.', {
        place: placeName(table.board, wanted),
      }),
      target: wanted,
    };
  if (offer.give.deeds.length + offer.get.deeds.length === 0)
    return { line: t('I’ve nothing else that you need. Press Cancel.'), target: 'back' };
  return quoteFor(view, { type: 'offer', ...offer })?.isPriced
    ? { line: t('There’s my price, and you’ll not get a kinder one. Press Agree.'), target: 'offer' }
    : {
        line: t('Now ask me my price.'),
        note: t('Or put in cash of your own choosing with the + buttons, and press “Send offer”.'),
        target: 'askPrice',
      };
}
