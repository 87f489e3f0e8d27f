// How the lesson opens. No move changes where a throw ends, so the dice stay in step whatever the learner does.

import { STANDARD_BOARD, type Game } from '@property-tycoon/engine';
import type { Player } from '../shared/players/household';
import { nameBeside, seatFor } from '../shared/players/players';
import { preparedGame } from '../shared/position';
import { positionSchema } from '../shared/schemas/position';
import type { Setup } from '../shared/setup';
import { ALF } from '../shared/words/voices/alf';

/** The learner's throws and then Alf's, round by round. After the fifth, each is a second chance. */
const DICE = [
  '46 35', // Bishop Drive is for sale. Alf pays rent on it.
  '45 12', // Rent on Falmer Station. Alf sends Broyles Lane to auction.
  '56 21', // A card, and then the trade. Alf's card takes him past Go, to Hove Station.
  '22 64 12', // A double to Go, and on to visit the jail. Alf pays for the first house.
  '46 13', // The pot. Alf's card sends him back to Broyles Lane.
  '23 12',
  '35 23',
  '34 21',
];

const OPENING = {
  rules: { roundLimit: DICE.length },
  players: [
    { name: 'learner', cash: 700, at: 7, deeds: { 'Hove Station': 0 } },
    { name: 'teacher', cash: 180, at: 9, deeds: { 'Dunham Street': 0, 'Falmer Station': 0 } },
  ],
  pot: 100,
  dice: DICE.flatMap((round) => round.split(' ').map((faces) => [...faces].map(Number))),
  decks: { opportunity: [8, 7, 12, 13], potLuck: [1] },
};

export function lessonFor(player: Pick<Player, 'id' | 'name' | 'portrait'>): { setup: Setup; game: Game } {
  const game = preparedGame(positionSchema.parse(OPENING), STANDARD_BOARD, 0);
  const name = nameBeside(player, ALF.name);
  return {
    game,
    setup: {
      seats: [seatFor(player, 'boot'), { name, token: 'iron', playedBy: 'easy', character: 'alf' }],
      rules: game.table.rules,
      minutes: null,
      decisionSeconds: 0,
      moods: false,
      takeBacks: true,
      occasion: { kind: 'lesson' },
    },
  };
}

export function answerOffer(player: Player): void {
  if (player.lesson === 'offered') player.lesson = 'answered';
}

/** The hints that would only repeat it. */
// prettier-ignore
const TAUGHT = [
  'point', 'decline', 'auction', 'bidUpTo', 'rent', 'station', 'card', 'double', 'visiting', 'salary', 'tax', 'pot',
  'build', 'estate', 'reach', 'steep', 'worth', 'players', 'menu', 'takeBack', 'skip',
];

export function noteLesson(player: Player): void {
  player.lesson = 'taken';
  player.hintsSeen = [...new Set([...player.hintsSeen, ...TAUGHT])];
}
