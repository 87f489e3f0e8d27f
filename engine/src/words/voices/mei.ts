import type { Voice } from './voice';

export const MEI: Voice = {
  name: 'Mei',
  about: 'An air racer, bold at auctions.',
  deals: {
    offerSwap: 'Fly in formation? You take the {theirs} group, I take the {group} group.',
    offerForGroup: 'Give me {deeds}, and the {group} group is off the ground.',
    offerToCede: 'The {theirs} group, all yours. I need the petrol money.',
    offerToSell: 'I’m dropping ballast. Care to buy {deeds}?',
    offerToBuy: 'I spotted {deeds} from the air, and I’m smitten.',
    offerAgain: 'Coming round again, with a better offer.',
    acceptForGroup: 'Contact! That’s the {group} group. Chocks away!',
    accept: 'A perfect three-pointer. Done!',
    refuseToCede: 'Clear you for the {theirs} group, at that price? No fear.',
    refuseTooDear: 'That’s above my ceiling.',
    refuseTooLittle: 'For {deeds}? You’re flying far too low.',
    refuseNoCash: 'Can’t. I’d be flying on fumes.',
    refuseNoPatience: 'You’re going in circles. Radio off till next round.',
    refuseBeyondMeans: 'You haven’t the fuel to reach my price.',
    askToCede: 'That lands you the {theirs} group. The landing fee is {amount}.',
    askMore: 'Too low for {deeds}. Climb to {amount}.',
    ask: 'Quick answer? {amount}, and we’re away.',
    payLess: 'Lose some height. I’ll pay {amount}.',
    pay: 'I’ll give you {amount}. Quick, before the wind changes.',
    acceptToCede: 'You’re cleared for the {theirs} group. Don’t make me sorry.',
    askUneven: 'The {theirs} group is the faster machine. Add {amount}.',
    refuseUneven: 'With the {theirs} group you’d leave me on the grass.',
    payAllSpare: 'There’s {amount} in the tank, and that’s the lot.',
  },
  asides: {
    rentPaid: [
      '{amount}! That’s the dearest forced landing yet, {who}.',
      'I walked away from it, {who}, so it counts as a landing.',
      'Who put {deed} in the middle of my runway?',
    ],
    rentReceived: [
      'Welcome down, {who}. The landing fee is {amount}.',
      'That’s a new propeller. Thanks awfully, {who}!',
      'I saw you coming at {deed} from miles off.',
    ],
    outbid: [
      'Beaten on the last pylon! Well flown, {who}.',
      'You have nerve, {who}. I’ll have the next one.',
    ],
    blocked: ['You cut right across my nose, {who}!', 'I was on my final approach to {deed}, {who}.'],
    groupCompleted: [
      'The {group} group! I could loop the loop.',
      'Full throttle. The {group} group is mine!',
    ],
    rivalGroup: [
      'Storm clouds over the {group} group. Thank you, {who}.',
      'Enjoy the lead, {who}. I’m on your tail.',
    ],
    jailed: [
      'Grounded! It was only a very small pier I flew under.',
      'No view at all. How do people bear it?',
    ],
    hotel: [
      'A hotel on {deed}, with a roof flat enough to land on.',
      'I shall write its name across the sky.',
    ],
    ruined: ['You’ve clipped my wings, {who}. Bailing out!'],
    bankrupt: ['Out of petrol. Wasn’t the view marvellous, though?'],
    rivalOut: [
      'Happy landings, {who}. I’ll dip my wings to you.',
      'Bad luck, {who}. I’ve been in that hedge myself.',
    ],
    cheered: ['That’s a tailwind. Thanks!', 'Wave next time I go over!'],
    flattered: ['Hot air is for balloons. My price stands.'],
    taunted: ['Can’t hear you over the engine!', 'Bold words, from ground level.'],
    won: ['First past the flag! Who’s for a joyride?'],
  },
};
