// The reasons for a deal or against it, which are the same from the side of whoever gains by it.

import type { Table } from '@property-tycoon/engine';
import { deedsOf } from '@property-tycoon/engine/rules';
import { t } from '../../language';
import { isolated, partyName } from '../../words/phrases';
import { deedName, HOPE, LAPS, TELLING, type Fork, type Found, type Reason } from './fork';
import { bestIncome, betterGroup, incomeOf, newGroup, newHope } from './prospects';

export function ofDeal({ seat, good, bad, sum }: Fork, partner: number, isGood: boolean): Found[] {
  const [done, undone, gainer, loser] = isGood ? [good, bad, seat, partner] : [bad, good, partner, seat];
  const parties = { who: isGood ? 'you' : 'rival', name: partyName(done, partner) };
  const [rise, fall] = [gainer, loser].map((side) => bestIncome(done, side) - bestIncome(undone, side));
  const [cash, against] = [gainer, loser].map((side) => done.players[side].cash);
  const [won, lost] = [betterGroup(done, undone, gainer), newGroup(done, undone, loser)];
  const hope = newHope(done, undone, gainer);
  const stationsAt = (table: Table): number =>
    deedsOf(table, gainer).filter((deed) => table.board.squares[deed].kind === 'station').length;
  const count = stationsAt(done);
  const [withAll, without] = [done, undone].map((table) => incomeOf({ ...table, mortgaged: [] }, gainer));

  const race = (gain: 'group' | 'more' | 'cash', weight: number): Reason => {
    const values = {
      ...parties,
      gain,
      group: isolated(won?.group ?? ''),
      rent: sum(won?.rent ?? 0),
      was: sum(won?.was ?? 0),
      sum: sum(cash),
      against: sum(against),
      loss: lost ? (lost.isBuilt ? 'less' : 'bare') : 'none',
      second: isolated(lost?.group ?? ''),
      less: sum(lost?.rent ?? 0),
    };
    const sentence = isGood
      ? t(
          'The deal would {gain, select, group {let you build {group} up to {rent} a visit} more {let you build {group} up to {rent} a visit rather than {was}} other {leave you {sum} in hand against {name}’s {against}}}, {loss, select, none {and give {name} no new group} bare {and {name} could not afford a house on {second}} other {and {name} could build {second} only up to {less} a visit}}.',
          values,
        )
      : t(
          'The deal would {gain, select, group {let {name} build {group} up to {rent} a visit} more {let {name} build {group} up to {rent} a visit rather than {was}} other {leave {name} {sum} in hand against your {against}}}, {loss, select, none {and give you no new group} bare {and you could not afford a house on {second}} other {and you could build {second} only up to {less} a visit}}.',
          values,
        );
    const group = (gain === 'cash' ? lost : won)?.group;
    return { lesson: gain === 'group' ? 'race' : 'price', group, weight, sentence };
  };

  return [
    won &&
      rise > fall &&
      (!lost?.isBuilt || won.rent >= TELLING * lost.rent) &&
      race(won.was === undefined ? 'group' : 'more', LAPS * rise),
    lost && cash > TELLING * against && race('cash', cash - undone.players[gainer].cash - LAPS * fall),
    // Rents that are alike on the deeds may be paid far more often on one group than on the other.
    won &&
      lost?.isBuilt &&
      fall > 0 &&
      rise > TELLING * fall && {
        lesson: 'race',
        group: won.group,
        weight: LAPS * (rise - fall),
        sentence: t(
          '{who, select, you {Once both of you had built, {group} would earn you about {gain} more each lap, and {second} would earn {name} only {less} more.} other {Once both of you had built, {group} would earn {name} about {gain} more each lap, and {second} would earn you only {less} more.}}',
          {
            ...parties,
            group: isolated(won.group),
            second: isolated(lost.group),
            gain: sum(rise),
            less: sum(fall),
          },
        ),
      },
    hope && {
      lesson: 'hope',
      group: hope.group,
      weight: HOPE * LAPS * (hope.income - bestIncome(done, gainer)),
      sentence: t(
        'The deal would leave {who, select, you {you} other {{name}}} needing only {deed}, still for sale, to build {group} up to {rent} a visit.',
        { ...parties, deed: deedName(done, hope.lacking), group: isolated(hope.group), rent: sum(hope.rent) },
      ),
    },
    count > stationsAt(undone) &&
      count > 2 && {
        lesson: 'stations',
        weight: LAPS * (withAll - without),
        sentence: t(
          'The deal would leave {who, select, you {you} other {{name}}} with {count} stations, which can each charge {rent} with no houses to pay for.',
          { ...parties, count, rent: sum(done.board.stationRents.slice(0, count).at(-1) ?? 0) },
        ),
      },
  ];
}
