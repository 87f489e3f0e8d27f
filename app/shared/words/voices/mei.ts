import { phrase } from '../../language';
import type { Voice } from './voice';

export const MEI: Voice = {
  name: 'Mei',
  about: phrase('Bids high at auctions.'),
  simply: phrase('Flies a little aeroplane.'),
  deals: {
    offerSwap: [
      phrase('Fly in formation? You take the {theirs} group, I take the {group} group.'),
      phrase('Two seats, two pilots: the {theirs} group for you, the {group} group for me.'),
    ],
    offerForGroup: [
      phrase('Give me {deeds}, and the {group} group is off the ground.'),
      phrase('The {group} group is flying on one wing without {deeds}.'),
    ],
    offerToCede: [phrase('The {theirs} group, all yours. I need the petrol money.')],
    offerToSell: [phrase('I’m dropping ballast. Care to buy {deeds}?')],
    offerToBuy: [
      phrase('I spotted {deeds} from the air, and I’m smitten.'),
      phrase('I’ve been circling {deeds} all day. Permission to land?'),
    ],
    offerAgain: [
      phrase('Coming round again, with a better offer.'),
      phrase('New heading, new offer. Do you read me?'),
    ],
    acceptForGroup: [phrase('Contact! That’s the {group} group. Chocks away!')],
    accept: [phrase('A perfect three-pointer. Done!'), phrase('Roger that. Spin the propeller!')],
    refuseToCede: [phrase('Clear you for the {theirs} group, at that price? No fear.')],
    refuseTooDear: [phrase('That’s above my ceiling.')],
    refuseTooLittle: [phrase('For {deeds}? You’re flying far too low.')],
    refuseNoCash: [phrase('Can’t. I’d be flying on fumes.')],
    refuseNoPatience: [phrase('You’re going in circles. Radio off till next round.')],
    refuseBeyondMeans: [phrase('You haven’t the fuel to reach my price.')],
    askToCede: [phrase('That lands you the {theirs} group. The landing fee is {amount}.')],
    askMore: [phrase('Too low for {deeds}. Climb to {amount}.')],
    ask: [phrase('Quick answer? {amount}, and we’re away.')],
    payLess: [phrase('Lose some height. I’ll pay {amount}.')],
    pay: [phrase('I’ll give you {amount}. Quick, before the wind changes.')],
    acceptToCede: [phrase('You’re cleared for the {theirs} group. Don’t make me sorry.')],
    askUneven: [phrase('The {theirs} group is the faster machine. Add {amount}.')],
    refuseUneven: [phrase('With the {theirs} group you’d leave me on the grass.')],
    payAllSpare: [phrase('I can spare {amount}. I never fly on an empty tank.')],
  },
  asides: {
    rentPaid: [
      phrase('{amount}! That’s the dearest forced landing yet, {who}.'),
      phrase('I walked away from it, {who}, so it counts as a landing.'),
      phrase('Who put {deed} in the middle of my runway?'),
    ],
    rentReceived: [
      phrase('Welcome down, {who}. The landing fee is {amount}.'),
      phrase('That’s a new propeller. Thanks awfully, {who}!'),
      phrase('I saw you coming at {deed} from miles off.'),
    ],
    stungAgain: [phrase('Shot down by {who} again! I’d only just patched up after {deed}.')],
    avenged: [phrase('Return flight, {who}! You had {amount} from me at {deed}.')],
    repaid: [phrase('You kept me off {deed}, {who}. I said I’d be back.')],
    gloats: [phrase('Grounded, {who}? That’s what comes of keeping me off {deed}.')],
    outbid: [
      phrase('Beaten on the last pylon! Well flown, {who}.'),
      phrase('You have nerve, {who}. I’ll have the next one.'),
    ],
    blocked: [
      phrase('You cut right across my nose, {who}!'),
      phrase('I was on my final approach to {deed}, {who}.'),
    ],
    groupCompleted: [
      phrase('The {group} group! I could loop the loop.'),
      phrase('Full throttle. The {group} group is mine!'),
    ],
    rivalGroup: [
      phrase('Storm clouds over the {group} group. Thank you, {who}.'),
      phrase('Enjoy the view, {who}. I’m on your tail.'),
    ],
    jailed: [
      phrase('Grounded! It was only a very small pier I flew under.'),
      phrase('No view at all. How do people bear it?'),
    ],
    hotel: [
      phrase('A hotel on {deed}, with a roof flat enough to land on.'),
      phrase('I shall write its name across the sky.'),
    ],
    ruined: [phrase('You’ve clipped my wings, {who}. Bailing out!')],
    bankrupt: [phrase('Out of petrol. Wasn’t the view marvellous, though?')],
    rivalOut: [
      phrase('Happy landings, {who}. I’ll dip my wings to you.'),
      phrase('Bad luck, {who}. I’ve been in that hedge myself.'),
    ],
    cheered: [phrase('That’s a tailwind. Thanks!'), phrase('Wave next time I go over!')],
    flattered: [phrase('Hot air is for balloons. My price stands.')],
    taunted: [phrase('Can’t hear you over the engine!'), phrase('Bold words, from ground level.')],
    won: [phrase('First past the flag! Who’s for a joyride?')],
  },
};
