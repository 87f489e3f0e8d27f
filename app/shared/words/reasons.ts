// Why one of a puzzle's answers beats another: each kind of reason, with what it teaches and its sentence.

import { phrase, type Phrase } from '../language';

/** The same lesson may call for a yes or for a no, so to avoid repeating one gives no answer away. */
export const REASONS = {
  goodRace: [
    'race',
    phrase(
      'The deal would {gain, select, group {let you build {group} up to {rent} a visit} more {let you build {group} up to {rent} a visit rather than {was}} other {leave you {sum} in hand against {name}’s {against}}}, {loss, select, none {and give {name} no new group} bare {and {name} could not afford a house on {second}} other {and {name} could build {second} only up to {less} a visit}}.',
    ),
  ],
  badRace: [
    'race',
    phrase(
      'The deal would {gain, select, group {let {name} build {group} up to {rent} a visit} more {let {name} build {group} up to {rent} a visit rather than {was}} other {leave {name} {sum} in hand against your {against}}}, {loss, select, none {and give you no new group} bare {and you could not afford a house on {second}} other {and you could build {second} only up to {less} a visit}}.',
    ),
  ],
  visited: [
    'race',
    phrase(
      '{who, select, you {Once both of you had built, {group} would earn you about {gain} more each lap, and {second} would earn {name} only {less} more.} other {Once both of you had built, {group} would earn {name} about {gain} more each lap, and {second} would earn you only {less} more.}}',
    ),
  ],
  dealHope: [
    'hope',
    phrase(
      'The deal would leave {who, select, you {you} other {{name}}} needing only {deed}, still for sale, to build {group} up to {rent} a visit.',
    ),
  ],
  stations: [
    'stations',
    phrase(
      'The deal would leave {who, select, you {you} other {{name}}} with {count} stations, which can each charge {rent} with no houses to pay for.',
    ),
  ],
  armed: [
    'block',
    phrase('{name} would win the auction at {sum}, and could then build {group} up to {rent} a visit.'),
  ],
  notPushed: [
    'block',
    phrase(
      '{name} would pay only {sum} and could build {group} up to {rent} a visit, but pushed to {against} could reach only {was}.',
    ),
  ],
  saleHope: [
    'hope',
    phrase(
      '{name} would win the auction at {sum}, and then need only {deed}, still for sale, to build {group} up to {rent} a visit.',
    ),
  ],
  denied: [
    'race',
    phrase(
      '{name} would win the auction at {sum}, and deny you {group}, which you could build up to {rent} a visit.',
    ),
  ],
  tooCheap: ['price', phrase('{name} would get it for {sum}, when you can push the price up to {against}.')],
  overpaid: [
    'price',
    phrase('You would pay {sum} for a deed priced at {price}, when you can leave {name} to pay {against}.'),
  ],
  dearerAtAuction: [
    'price',
    phrase('At auction it would cost you {sum}, when you can have it now for {against}.'),
  ],
  cheaperAtAuction: ['price', phrase('You would pay {sum}, when an auction would cost you only {against}.')],
  unbuilt: [
    'build',
    phrase('That would leave {group} at {was} a visit, when you can afford to take it to {rent}.'),
  ],
  misbuilt: [
    'build',
    phrase(
      '{sum} spent on {second} would add about {less} to what a rival pays you each lap, while {against} on {group} would add {gain}.',
    ),
  ],
  misspent: [
    'focus',
    phrase(
      '{sum} spent on {second} would {any, select, none {leave {group} stuck at {was} a visit} other {leave enough to build {group} only up to {was} a visit}}, when the money could take it to {rent}.',
    ),
  ],
  drained: [
    'focus',
    phrase(
      'That would {any, select, none {leave {group} stuck at {was} a visit} other {leave enough to build {group} only up to {was} a visit}}, when you could have taken it to {rent}.',
    ),
  ],
  exposed: [
    'reserve',
    phrase(
      'Even with mortgages you would have only {sum} rather than {against}, and {name} charges {rent} on {deed}.',
    ),
  ],
} satisfies Record<string, [lesson: string, words: Phrase]>;
