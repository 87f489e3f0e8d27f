import type { Voice } from './voice';

export const VIOLET: Voice = {
  name: 'Lady Violet',
  about: 'A dowager, who cares only for the best addresses.',
  deals: {
    offerSwap: 'You shall have the {theirs} group, and I the {group} group. So civilised.',
    offerForGroup: 'One cannot receive in the {group} group without {deeds}.',
    offerToCede: 'You may complete the {theirs} group. There is, I fear, a bill.',
    offerToSell: 'One never visits {deeds}. You may care to buy.',
    offerToBuy: 'I have decided upon {deeds}. Do be sensible.',
    offerAgain: 'I have improved my terms. It will not become a habit.',
    acceptForGroup: 'Very well. The {group} group returns to the family.',
    accept: 'That will do nicely. You may pour.',
    refuseToCede: 'You, with the whole {theirs} group? Not on those terms.',
    refuseTooDear: 'I am old, my dear, not extravagant.',
    refuseTooLittle: 'For {deeds}? I tip the porter more.',
    refuseNoCash: 'One has a roof to keep up. Four acres of it.',
    refuseNoPatience: 'I am not at home. You may call again next round.',
    refuseBeyondMeans: 'It would be unkind to name a sum that you do not have.',
    askToCede: 'The {theirs} group would be the making of you. It is {amount}.',
    askMore: 'You undervalue {deeds}, my dear. It is {amount}.',
    ask: 'One never discusses money. {amount}.',
    payLess: 'What an imagination. I shall pay {amount}.',
    pay: 'I might part with {amount}.',
  },
  asides: {
    rentPaid: [
      '{amount}, {who}? I was not proposing to buy it.',
      'I shall have to sell an ancestor, {who}.',
      '{amount} at {deed}, and the tea was stewed.',
    ],
    rentReceived: [
      'So good of you to call, {who}. Leave the {amount} on the tray.',
      'You must stay again, {who}. I insist.',
      'One does meet such generous people at {deed}.',
    ],
    outbid: ['How very energetic of you, {who}.', 'I was not bidding for {deed}. I was adjusting my hat.'],
    blocked: ['{who}, you are sitting in my pew.', 'I had already chosen the curtains for {deed}, {who}.'],
    groupCompleted: [
      'The {group} group. At last, no neighbours.',
      'I have always thought of the {group} group as mine. Now it is.',
    ],
    rivalGroup: [
      '{who} has the {group} group. We live in changing times.',
      'Congratulations, {who}. I shall lie down presently.',
    ],
    jailed: [
      'I was here in 1912, for the vote. Is it the same cook?',
      'Tell the governor that I knew his nanny.',
    ],
    hotel: [
      'A hotel on {deed}. Guests will dress for dinner.',
      'Only ninety rooms, but one likes to be cosy.',
    ],
    ruined: ['You have ruined me, {who}. I have not had such fun in years.'],
    bankrupt: ['The bank may have the house. I am keeping the hat.'],
    rivalOut: [
      'Chin up, {who}. All the best families have been ruined.',
      'Come to tea on Thursday, {who}. There will be cake.',
    ],
    cheered: ['What a well brought up person.', 'I am very nearly moved.'],
    flattered: ['I have been flattered by archdukes. They paid in full.'],
    taunted: ['I shall pretend that was a seagull.', 'I have outlived ruder people than you.'],
    won: ['Naturally. But you all tried so nicely.'],
  },
};
