import { CHARACTERS } from '@property-tycoon/engine/computer';
import { BACKDROPS, gameFaults } from '@property-tycoon/engine/rules';
import { readdirSync } from 'node:fs';
import * as z from 'zod';
import { positionSchema } from '../../../app/shared/schemas/position';
import { standingOf } from '../../../app/shared/season/goal';
import { MEASURES } from '../../../app/shared/season/measures';
import { isLocked, STARS_FOR_PRIZE } from '../../../app/shared/season/record';
import { CHALLENGES, openingOf, placeOf, PLACES, rulesOf, said } from '../../../app/shared/season/season';
import { SEAT_LEVELS, TOKENS } from '../../../app/shared/setup';

const words = (...keys) =>
  z.strictObject(Object.fromEntries(keys.map((key) => [key, z.string().regex(/^[^']+$/)])));
const conditions = z.partialRecord(z.enum(Object.keys(MEASURES)), z.int().min(0));
const holdings = positionSchema.shape.players.element.pick({ cash: true, at: true, deeds: true });
const rounds = z.int().min(2);
const needs = conditions.refine((all) => Object.keys(all).length > 0, 'name a measure');

const challengeSchema = z.strictObject({
  id: z.string().regex(/^[a-z-]+$/),
  words: words('title', 'scene', 'tip', 'beaten', 'gloat'),
  goal: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('reach'), rounds, needs }),
    z.strictObject({ kind: z.literal('last'), rounds, needs: needs.optional() }),
    z.strictObject({ kind: z.literal('win'), rounds }),
  ]),
  stars: z.array(conditions.refine((one) => Object.keys(one).length === 1, 'name one measure')).length(2),
  rules: positionSchema.shape.rules.unwrap().optional(),
  you: holdings,
  rivals: z
    .array(holdings.extend({ character: z.enum(CHARACTERS), level: z.enum(SEAT_LEVELS) }))
    .min(1)
    .max(5),
});

const placeSchema = z.strictObject({
  host: z.enum(CHARACTERS),
  backdrop: z.enum(BACKDROPS),
  prize: z.enum([...TOKENS, ...BACKDROPS]),
  words: words('name', 'first', 'ruined', 'lost', 'won', 'perfect'),
  challenges: z.array(challengeSchema).min(STARS_FOR_PRIZE / 3),
});

test('each character has a place, in a file of its own that leaves nothing to a default', () => {
  expect(PLACES.map(({ host }) => host).sort()).toEqual(CHARACTERS.toSorted());
  expect(readdirSync('assets/season').sort()).toEqual(PLACES.map(({ host }) => `${host}.json`).sort());
  for (const place of PLACES) expect(placeSchema.parse(place)).toEqual(place);
  expect(new Set(CHALLENGES.map(({ id }) => id)).size).toBe(CHALLENGES.length);
});

test.each(CHALLENGES)(
  '$id opens soundly, with its host, and with its goal still to play for',
  (challenge) => {
    const game = openingOf(challenge, 1);
    expect(gameFaults(game)).toEqual([]);
    expect(standingOf(challenge, game.table, []).outcome).toBeNull();
    const cast = challenge.rivals.map(({ character }) => character);
    expect([cast[0], new Set(cast).size]).toEqual([placeOf(challenge).host, cast.length]);
    // Any other ending of the rules' own would give the richest the stars.
    const { roundLimit, targetWorth, endAtFirstBankruptcy } = rulesOf(challenge);
    const limit = challenge.goal.kind === 'win' ? challenge.goal.rounds : 0;
    expect([roundLimit, targetWorth, endAtFirstBankruptcy]).toEqual([limit, 0, false]);
    // A figure in these words would go false when the challenge was next tuned.
    for (const line of Object.values(challenge.words)) expect(said(line)).not.toMatch(/\d/);
  },
);

test('the hosts rise from Easy to Expert', () => {
  const levels = CHALLENGES.map(({ rivals }) => SEAT_LEVELS.indexOf(rivals[0].level));
  expect(levels).toEqual(levels.toSorted());
  expect([SEAT_LEVELS[levels[0]], SEAT_LEVELS[levels.at(-1)]]).toEqual(['easy', 'expert']);
});

test('the prizes lock nothing that was free', () => {
  const free = (all) => all.filter((prize) => !isLocked([{ season: {} }], prize));
  expect(free(TOKENS)).toEqual(['boot', 'smartphone', 'ship', 'hatstand', 'cat', 'iron']);
  expect(free(BACKDROPS)).toEqual(['town', 'seafront', 'railway', 'sands']);
});
