import { describeEffect, STANDARD_BOARD } from '@property-tycoon/engine';
import { understand } from '../../../app/shared/wording/understand';

const setting = { ...STANDARD_BOARD, deck: 'potLuck', firstPosition: 1 };
/** A card is written "text", or "text => action". */
function read(card, board = {}) {
  const [text, action = ''] = card.split(' => ');
  return understand({ text, action }, { ...setting, ...board });
}
const brief = ({ effect, fault }) => (effect ? Object.values(effect).join(' ') : fault);

const PLAIN = {
  'receive 50': [
    'A windfall => Bank pays player £50',
    'A windfall => The bank gives £50 to the player',
    'A windfall => Player recieves 50 pounds',
    'A windfall => +50',
    'A windfall => _ReceiveMoneyFromBank 50',
    'A windfall => £50 from the bank',
    'Colect fifty pounds',
    'You came 2nd in a race. Collect £50',
    'The bank pays you a dividend of $50',
    'Your shares pay out £50',
    'Your policy pays £50',
    'Tax refund of £50',
    'Pay rise of £50',
    'You find a £50 note',
    'Collect 50 kr',
    'Collect US$50',
    'Receive a consultancy fee of £50',
    'You are paid 50€',
    'Your £1,000 bond matures, collect £50',
    'You go to the races and win £50',
    'Pay day! Collect £50',
    'Harvest festival, collect £50',
    'Biggest marrow at the show! Collect £50',
    'At the fair, you win £50',
    'Greatest hits album sells out, collect £50',
    'Collect £50 for babysitting on Saturday',
    'Collect £50. Don’t spend it all at once!',
    'COLLECT £50',
    'Премия £50 => Bank pays player',
  ],
  'receive 1250': [
    'Collect £1,250.',
    'Collect £1 250',
    'Collect 1.250 €',
    'Collect £1.25k',
    'Collect one thousand two hundred and fifty pounds',
  ],
  'receive 30': [
    'Your 4% war bond pays out. Collect £30',
    'A rival firm goes bust. Collect £30',
    'Everyone loves your cake. Collect £30',
    'Feeling lucky? Collect £30',
    'You find £30 in an old coat. Collect £30',
    'Collect £30. Your aunt was feeling generous',
    'Receive interest on 3% gas stock £30',
  ],
  'pay 20': [
    'Double glazing. Pay £20',
    'Go to the dentist. Pay £20',
    'Your house floods, pay £20',
    'Pay £20 for fish and chips',
    'Pay the plumber £20',
    'You lose at cards. Pay £20',
  ],
  'forward 3': [
    'Advance 3 spaces',
    'Move three (3) squares forward',
    'Go forward 3. If you pass Go, collect £200',
  ],
  'missTurns 1': ['Miss a go', 'On holiday, miss a turn', 'You have flu. Skip your next turn'],
  'missTurns 2': ['Miss two goes', 'Lose the next 2 turns'],
  'nearest station 2': [
    'Advance to the nearest station and pay twice the rent',
    'Go to the next railroad. If it is unowned, you may buy it. If owned, pay the owner double',
  ],
  'nearest utility 10': [
    'Move to the nearest utility. If owned, roll the dice and pay ten times the amount rolled',
  ],
  'pay 50': [
    'You receive an invoice for £50',
    'You get a £50 parking ticket',
    'You owe the milkman £50',
    'Oh dear => Player pays £50 to the bank',
    'Oh dear => Palyer pyas bank £50',
    'Oh dear => Bank collects £50 from player',
    'Oh dear => -50',
    'Dentist: pay £50',
    "Doctor's fee £50",
    'You get a bill for £50',
    'You lose £50',
    'A trip to Hove Station costs £50',
    'Fined £50 => Player pays £50 to the bank',
    'Pay back your refund of £50',
    'Pay £50 => Player pays money to the bank',
    'Pay £50 => As the card says',
    'Pay £50 => 50',
  ],
  'fine 15': [
    'Oh dear => Player puts £15 on free parking',
    'Oh dear => £15 goes to Free Parking',
    'Speeding fine £15',
    'You are fined £15',
    'Pay £15 into the pot',
    'You receive a parking ticket. Pay a £15 fine',
    'Fined £15 => Player pays £15',
    'Pay £15 => AddToFreeParking',
  ],
  'collectFromEach 10': [
    'A party => Player receives £10 from each player',
    'Every other player gives you £10',
    'Collect £10 from everyone',
    'A party => All players pay the player £10',
    'Collect £10 from each player => Collect £10',
  ],
  'payEach 25': [
    'Pay each player £25',
    'Give £25 to all other players',
    'Chairman => Each player receives £25 from the player',
    'Drinks => Player pays £25 to every opponent',
  ],
  'advance 1': [
    'Advance to go',
    'Advance to GO (collect £200)',
    'Go to Go and collect £200',
    'Home => Player moves forwards to GO',
    'Proceed to the start',
    'Advance to Go => Player moves token',
  ],
  'advance 16': [
    'Take a trip to Hove station. If you pass GO collect £200 => Player moves token',
    'Advnace to hove station',
    'Collect £200 if you pass Go on your way to Hove Station',
    'Go directly to Hove Station',
    'Away => Move to square 16',
    'Take a ride on Hove Station',
  ],
  'backTo 2': [
    'Lost - go back to the Old Creek',
    'Lost => Player token moves backwards to Old Creek',
    'Return to The Old Creek',
    'Go back to the Old Creek => Player moves token to The Old Creek',
    'Go to the Old Creek => Player moves backwards',
  ],
  'advance 11': ['Advance to Just Visiting'],
  'advance 21': ['Advance to Free Parking'],
  'back 3': [
    'Go back 3 spaces => Player moves token',
    'Move three squares backwards',
    'Go back three',
    'Slip => Move -3 spaces',
    'Retreat 3 steps',
  ],
  'nearest station': [
    'Advance to the nearest station',
    'Take the train to the next railway station. If you pass Go, collect £200',
  ],
  'nearest utility': ['Advance token to nearest Utility. If unowned, you may buy it'],
  'repairs 40 115': [
    'Repairs, £40/house, £115/hotel => Player pays money to the bank',
    'Pay £40 per house and £115 per hotel',
    'For each house pay £40, for each hotel £115',
    '£115 a hotel and £40 a house',
    'Repairs. Houses: £40, hotels: £115',
  ],
  'fineOrDraw 10 opportunity': [
    'Pay a £10 fine or take opportunity knocks => If fine paid, player puts £10 on free parking',
    'Pay £10 or draw an Oppurtunity Knocks card',
    'Take an Opportunity Knocks card or pay a £10 fine',
  ],
  goToJail: [
    'Go to jail. Do not pass GO, do not collect £200 => As the card says',
    'Go directly to gaol',
    'Caught => GoToJail',
    'Caught => Player is sent to prison',
    'Go to jial',
    'Go to jail => Player moves token',
  ],
  jailCard: [
    'Get out of jail free',
    'A pardon => Retained by the player until needed. No resale value',
    'Get out of Azkaban free',
    'Get out of jail free => Keep this card',
  ],
};

test.each(Object.entries(PLAIN))('%s is understood without remark', (effect, cards) => {
  const readings = cards.map((card) => [card, brief(read(card)), read(card).remarks]);
  expect(readings).toEqual(cards.map((card) => [card, effect, []]));
});

test("the shipped cards' stories and orders are read together", () => {
  const cards = Object.values(STANDARD_BOARD.decks).flat();
  const texts = cards.map(({ text, effect }) => `${text} ${describeEffect(STANDARD_BOARD, effect)}.`);
  expect(texts.map((text) => read(text).effect)).toEqual(cards.map(({ effect }) => effect));
});

test.each([
  ['Fine £30 => Player puts £20 on free parking', 'fine 20', /text says £30 but its action says £20/],
  ['Collect £50 => Player pays £50 to the bank', 'pay 50', /text reads as "Receive £50/],
  [
    'Advance to Rey Lane => Move forwards to Hove Station',
    'advance 16',
    /text reads as "Advance to Rey Lane"/,
  ],
  ['Advance to Genghis Crescent', 'advance 33', /taken to mean Ghengis Crescent/],
  ['Advance to Potter Ave', 'advance 9', /taken to mean Potter Avenue/],
  ['Take a trip to Falmer', 'advance 26', /taken to mean Falmer Station/],
  ['Hove Station awaits => Player moves token', 'advance 16', /taken to lead to Hove Station/],
  ['Collect £50 => 70', 'receive 50', /text is followed, not the figure 70/],
  ['Pay £50 => PayEachPlayer', 'pay 50', /text is followed, not the code/],
  ['Pay £30 and miss a turn => Player pays £30', 'pay 30', /its text is unclear \(it gives two orders/],
  ['Pay £10 or take a Chance', 'fineOrDraw 10 opportunity', /from Opportunity Knocks/],
  ['Go to jail => GTJ', 'goToJail', /not the code "GTJ"/],
])('%s is understood with a warning', (card, effect, remark) => {
  expect([brief(read(card)), read(card).remarks]).toEqual([effect, [expect.stringMatching(remark)]]);
});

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
  ['Pay 10% of your cash', /these words are not understood/],
  ['Pay £20. Collect £50', /two orders/],
  ['Pay £25 per house', /these words are not understood/],
  ['Everyone pays £20 to the bank', /these words are not understood/],
  ['Pay £20 to the player on your left', /these words are not understood/],
  ['Collect £50 from Free Parking', /these words are not understood/],
  ['Collect £50 => Player pays money to the bank', /does not fit its text/],
  ['Bad luck => Player pays money to the bank', /not understood/],
  ['Off you pop => Player moves token', /not understood/],
  ['Sing a song => As the card says', /not understood/],
  ['£50', /not understood/],
])('%s is not guessed at', (card, fault) => {
  expect(read(card)).toEqual({ fault: expect.stringMatching(fault), remarks: [] });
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
  expect(cards.filter((card) => read(card).effect)).toEqual([]);
});

test('a rider about the salary must name the salary of its board', () => {
  expect(brief(read('Advance to Go and collect £400', { salary: 400 }))).toBe('advance 1');
  expect(read('Advance to Go and collect £200', { salary: 400 }).effect).toBeUndefined();
});

test.each([
  ['St. James’s Pl.', "Advance to St James's Pl. If you pass Go, collect £200", 'advance 7'],
  ['Pay and Display', 'Advance to Pay and Display', 'advance 7'],
  ['Back Lane', 'Go to Back Lane', 'advance 7'],
  ['10 Downing Street', 'Advance to 10 Downing Street', 'advance 7'],
  ['Café Rouge', 'Go back to cafe rouge', 'backTo 7'],
  ['Арбат', 'Отправляйтесь на АРБАТ => Player moves token', 'advance 7'],
  ['南京路', '前往南京路 => Player moves token', 'advance 7'],
  ['شارع النيل', 'Advance to شارع النيل', 'advance 7'],
])('finds a square called %s', (name, card, effect) => {
  const squares = STANDARD_BOARD.squares.with(6, { ...STANDARD_BOARD.squares[6], name });
  expect(brief(read(card, { squares }))).toBe(effect);
});

test('a renamed Free Parking still takes fines', () => {
  const squares = STANDARD_BOARD.squares.with(20, { kind: 'freeParking', name: 'The Green' });
  expect(brief(read('Oh dear => Player pays £5 to the Green', { squares }))).toBe('fine 5');
});

test('a renamed jail is still the jail', () => {
  const squares = STANDARD_BOARD.squares.with(10, { kind: 'jail', name: 'Azkaban/Just visiting' });
  expect(brief(read('Go to Azkaban. Do not pass Go', { squares }))).toBe('goToJail');
});
