/** Six players, with every kind of holding on the board. The first is three squares short of a hotel's rent. */
const LATE_GAME = {
  seats: ['person', 'hard', 'normal', 'easy', 'normal', 'hard'],
  position: {
    pot: 265,
    players: [
      {
        at: 21,
        cash: 640,
        jailCards: ['potLuck'],
        deeds: {
          'Bishop Drive': 3,
          'Dunham Street': 3,
          'Broyles Lane': 4,
          'The Old Creek': 0,
          'Gangsters Paradise': 0,
          'Hove Station': 0,
          'Edison Water': 'mortgaged',
          'Sirat Mews': 0,
        },
      },
      {
        at: 8,
        cash: 1212,
        deeds: { 'Yue Fei Square': 5, 'Mulan Rouge': 'hotel', 'Han Xin Gardens': 5, 'Ibis Close': 0 },
      },
      {
        at: 8,
        cash: 87,
        deeds: { 'The Angels Delight': 2, 'Potter Avenue': 2, 'Granger Drive': 3, 'Tesla Power Co': 0 },
      },
      {
        at: 14,
        cash: 320,
        deeds: { 'Skywalker Drive': 'mortgaged', 'Wookie Hole': 0, 'Ghengis Crescent': 'mortgaged' },
      },
      {
        at: 11,
        cash: 2045,
        deeds: {
          'James Webb Way': 'hotel',
          'Turing Heights': 'hotel',
          'Brighton Station': 0,
          'Falmer Station': 0,
        },
      },
      {
        at: 35,
        cash: 455,
        deeds: { 'Shatner Close': 0, 'Picard Avenue': 0, 'Crusher Creek': 0, 'Portslade Station': 0 },
      },
    ],
  },
};

/** The late game with changes to its scenario, and to its first player. */
export function lateGame(position = {}, first = {}, options = {}) {
  const [ann, ...others] = LATE_GAME.position.players;
  const players = [{ ...ann, ...first }, ...others];
  return { ...LATE_GAME, ...options, position: { ...LATE_GAME.position, players, ...position } };
}
