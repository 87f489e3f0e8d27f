import { brief, read } from './cards';

test.each([
  ['Advance to Lewes Station', /"Lewes Station" is not on the board/],
  [
    'Advance to Potts Avenue. If you pass Go, collect £200 => Player moves token',
    /"Potts Avenue" is not on the board/,
  ],
  ['Advance to Go Kart Lane', /not on the board/],
  ['Go to Mayfair and collect £50', /not on the board/],
  ['Take a trip to Mayfair and collect £50', /not on the board/],
  ['Advance to Rey Lane => Move to Mayfair', /"Mayfair" is not on the board/],
  ['Advance to Pot Luck', /square 3, 18 or 34/],
  ['Go back 40 spaces', /goes back a whole lap or more/],
  ['Go to jail and pay £50', /does one thing/],
  ['Collect £50 and miss a turn', /does one thing/],
  ['Pay 10% of your cash', /gives no order/],
  ['Pay £20. Collect £50', /two orders/],
  ['Pay £25 per house', /says more than an order/],
  ['Everyone pays £20 to the bank', /says more than an order/],
  ['Pay £20 to the player on your left', /says more than an order/],
  ['Collect £50 from Free Parking', /says more than an order/],
  ['Go to the Old Creek => Player moves backwards', /does not fit its text/],
  ['Pay £50 => PayEachPlayer', /does not fit its text/],
  ['Collect £50 => Player pays money to the bank', /does not fit its text/],
  ['Bad luck => Player pays money to the bank', /gives no order/],
  ['Off you pop => Player moves token', /gives no order/],
  ['Sing a song => As the card says', /gives no order/],
  ['£50', /gives no order/],
])('%s is not guessed at', (card, fault) => {
  expect(read(card).fault).toMatch(fault);
});

test.each([
  ['Roll a six and collect £100', 'receive 100?'],
  ['Beat Dad at chess, collect £50', 'receive 50?'],
  ['Hop round the table: collect £50', 'receive 50?'],
  ['Finish your greens - collect £20', 'receive 20?'],
  ['Juggle; collect £20', 'receive 20?'],
  ['Count to ten in Welsh... collect £20', 'receive 20?'],
  ['Pay £20, or else', 'pay 20?'],
  ['Pay £20 to Mum', 'pay 20?'],
  ['Pay £20 for lunch and wash up', 'pay 20?'],
  ['Lost - go back to the Old Creek', 'backTo 2?'],
  ['Oh dear => -50', 'pay 50?'],
  ['A windfall => £50', 'receive 50?'],
  ['Премия £50 => Bank pays player', 'receive 50?'],
  ['Hove Station awaits => Player moves token', 'advance 16?'],
])('%s is only proposed, as %s', (card, proposal) => {
  expect(brief(read(card))).toBe(proposal);
});

test.each([
  ['You forgot your PE kit. That will be €50', 50],
  ['Dad turns 50. That will be £20', 20],
  ['Lost your 2 gloves, 15 quid', 15],
  ['Oh dear => -35', 35],
])('the likely sum in %s is %d', (card, sum) => {
  expect(read(card)).toMatchObject({ fault: expect.any(String), sum });
});

const UNACCOUNTED = {
  'another actor': [
    'Your friends pay £50',
    'Make a rival pay £50',
    'Youngest player: collect £20',
    'Your neighbour pays you £20',
    'Your rivals gang up and collect £50',
    'You and a rival go to jail',
    'Pay £50 to the poorest',
    'Pay them £50',
    'Girls, collect £20',
    'Red token: pay £20',
    'Whoever is tallest: pay £20',
    'Oldest at the table, go back 3 spaces',
    'Last to shout snap, pay £20',
    'Mum, miss a turn',
    'Miss a turn. Mum too',
    'Nominate a friend. Miss a turn',
    'Pay £20 to them',
    'Send a rival to jail => GoToJail',
  ],
  'a condition': [
    'Own a hotel? Pay £100',
    'When you next pass Go, collect £50',
    'With three houses, pay £50',
    'Roll a six. Collect £50',
    'You may advance to Go',
    'Collect £10 from each player in jail',
    'Pay £50 next turn',
    'Broke? Collect £100',
    'On a Monday, pay £20',
    'On a weekend, collect £60',
    'Pay £10 on Fridays',
    'Did you brush your teeth? Collect £20',
    'Collect £50 as long as you stay quiet',
    'Pay £20 in case of rain',
    'Collect £100 for a correct answer',
    'Pay £50. Students exempt',
    'Get out of jail free. Valid for Dad only',
    'Having fewer than 3 streets, collect £50',
  ],
  'a negation': [
    'Do not pay £50',
    'You need not pay £50',
    'Waive the fee of £50',
    'Cancelled fine £50',
    'You dream that you win £500',
    'Discard a get out of jail free card',
  ],
  'a sum that could go either way': [
    'Staff wages £120',
    'Mortgage interest £40',
    'Receive a debt of £50',
    'Appearance fee £50',
    'You get £50 deducted from your wages',
    'You get £40 in parking tickets',
    'You lose £20 off your bill',
  ],
  'a multiplier': [
    'Collect £50 twice',
    'Pay £10 a head',
    'Collect £100. Double it',
    'Collect £50. Doubled on Sundays',
    'Collect £20. Grandparents get treble',
    'Collect £100. Tax is 20%',
    'Collect £40 per house and £115 per hotel',
  ],
  'a second order': [
    'Collect £50. Roll again',
    'Collect £100. Must be repaid by the end',
    'Advance to Go. No money for you though',
    'Go back 3 spaces. Bring Dad along',
    'Pay £30 and sing a song',
    'Pay £50 and pay £50',
    'Sell a house. Collect £50',
    'Advance to Rey Lane and collect £200',
    'Advance to Rey Lane. If you pass Go, collect £400',
    'Go back to Go and collect £200',
    'Advance to the nearest utility and pay double',
    'Pay £50 => Player also misses a turn',
  ],
  'a part of a sum': [
    'Pay £2.50',
    'Pay 99c',
    'Collect £1bn',
    'Collect -£50',
    'Pay £20-50',
    'Pay up to £50',
    'Pay two fifty',
    'Slip => -2',
  ],
};

test.each(Object.entries(UNACCOUNTED))('a card with %s left over needs an effect', (_, cards) => {
  expect(cards.filter((card) => !read(card).fault)).toEqual([]);
});
