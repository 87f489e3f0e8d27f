import type { Voice } from './voice';

export const ODETTE: Voice = {
  name: 'Odette',
  about: 'The singer at the Winter Garden, who cannot resist a deal.',
  deals: {
    offerSwap: 'A duet, darling: the {theirs} group for you, the {group} group for me.',
    offerForGroup: 'The {group} group is one note short, and you have {deeds}.',
    offerToCede: 'The {theirs} group, complete, darling. I ask only my fee.',
    offerToSell: 'I have tired of {deeds}. Shall we talk money?',
    offerToBuy: 'I have taken a fancy to {deeds}. Indulge me?',
    offerAgain: 'Once more, darling, and sweeter this time.',
    acceptForGroup: 'Yes! The {group} group, with my name in lights.',
    accept: 'Now you are playing my tune. Done.',
    refuseToCede: 'Give you the {theirs} group for a song? I know what songs cost.',
    refuseTooDear: 'Too high, darling, even for my range.',
    refuseTooLittle: 'For {deeds}? I get more for clearing my throat.',
    refuseNoCash: 'My purse is resting between engagements.',
    refuseNoPatience: 'No more requests, darling. I am on again next round.',
    refuseBeyondMeans: 'I adore you, but you cannot afford me.',
    askToCede: 'The {theirs} group is top billing, darling. My fee is {amount}.',
    askMore: 'A little flat, for {deeds}. Try it at {amount}.',
    ask: 'For you, darling, {amount}. Don’t tell my agent.',
    payLess: 'Bring it down a key. I will pay {amount}.',
    pay: 'I could be persuaded to pay {amount}.',
  },
  asides: {
    rentPaid: [
      '{amount}, {who}? I feel a blues coming on.',
      'Usually, {who}, the house pays me.',
      '{amount} for {deed}, and not even a piano.',
    ],
    rentReceived: [
      'Thank you, {who}. You have been a wonderful audience.',
      '{amount}! Do come back for the second house, {who}.',
      'The best seats at {deed} are never cheap, darling.',
    ],
    outbid: ['Upstaged, and by {who}!', 'Keep {deed} warm for me, {who}. We shall talk.'],
    blocked: ['{who}, darling, you are standing in my light.', '{deed} was my solo, {who}.'],
    groupCompleted: [
      'The {group} group, in perfect harmony.',
      'Strike up the band! The {group} group is mine.',
    ],
    rivalGroup: [
      'Bravo, {who}. I am smiling. This is my smile.',
      'The {group} group suits you, {who}. How tiresome.',
    ],
    jailed: ['At last, a captive audience.', 'I have had smaller dressing rooms.'],
    hotel: [
      'A hotel on {deed}. I shall sing in the bar.',
      'Put a ballroom in it, and a very long staircase.',
    ],
    ruined: ['You brought the house down, {who}. Mine, as it happens.'],
    bankrupt: ['Curtain, darlings. No flowers.'],
    rivalOut: [
      'A lovely exit, {who}. The next song is for you.',
      'The band will miss you, {who}. So shall I.',
    ],
    cheered: ['Oh, stop. No, go on.', 'You are too kind. I shall allow it.'],
    flattered: ['Applause is lovely, darling, but the fee is the fee.'],
    taunted: ['I was heckled in Paris, darling, and better.', 'Somebody in the cheap seats has a cough.'],
    won: ['Thank you, thank you! I am here all season.'],
  },
};
