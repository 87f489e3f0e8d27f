import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import fs from 'node:fs';
import path from 'node:path';
import { SettingsStore } from '../../../app/files/settings';
import { saveText } from '../../../app/saves/format';
import { parseSave } from '../../../app/saves/read';
import { Replay } from '../../../app/saves/replay';
import { savesOfAGame } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';
import { setupOf } from '../../support/test-game';

const folder = scratchFolder();

/** The first save of a game whose table fits, as it reads back. It must replay. */
function reopenedAt(options, fits) {
  for (const save of savesOfAGame({ seats: ['normal', 'normal', 'normal', 'normal'], ...options })) {
    if (!fits(save.session.game.table)) continue;
    const read = parseSave('game.tycoon', Buffer.from(saveText(save)), 'game');
    expect(read.session.game).toEqual(save.session.game);
    expect(new Replay(read).outline.shortfall).toBeNull();
    return read;
  }
  throw new Error('The game has no such moment.');
}

test('a save keeps the deeds that wait to be auctioned', () => {
  const rules = { ...PRESETS.veteran, bankruptTo: 'bank', startingCash: 500, dealtDeeds: 4 };
  expect(reopenedAt({ rules }, ({ lots }) => lots.length > 0).session.game.table.decision.kind).toBe('bid');
});

test('a save keeps the count of cards in the middle of a chain', () => {
  const again = [{ text: 'Again', effect: { kind: 'fineOrDraw', amount: 10, deck: 'potLuck' } }];
  const board = { ...STANDARD_BOARD, decks: { potLuck: again, opportunity: again } };
  expect(reopenedAt({ board }, ({ cardsDrawn }) => cardsDrawn === 7).session.game.table.decision.kind).toBe(
    'choice',
  );
});

test('a replay starts each seat with its own cash', () => {
  const setup = setupOf();
  const seats = setup.seats.with(1, { ...setup.seats[1], startingCash: 2500 });
  const { table } = new Replay(reopenedAt({ setup: { ...setup, seats } }, ({ round }) => round === 2)).frame(
    0,
  );
  expect(table.players.map(({ cash }) => cash)).toEqual([1500, 2500]);
});

test('settings from before there were mixes open, and then keep one', () => {
  const stored = path.join(__dirname, 'fixtures/data-1/settings.json');
  fs.copyFileSync(stored, path.join(folder, 'settings.json'));
  const open = () => new SettingsStore(folder, () => {});
  expect(open().current.ruleMixes).toEqual([]);
  const ruleMixes = [{ name: 'Sunday', rules: { ...PRESETS.family, goBonus: 50 } }];
  open().change({ ruleMixes });
  const { theme, speed } = JSON.parse(fs.readFileSync(stored, 'utf8'));
  expect(open().current).toMatchObject({ theme, speed, ruleMixes });
});
