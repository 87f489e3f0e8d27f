import { phrase } from '../../language';
import { only, type Voice } from './voice';

export const VIOLET: Voice = {
  name: 'Lady Violet',
  about: phrase('Collects the dearest streets.'),
  simply: phrase('Wears the biggest hat in town.'),
  deals: {
    offerSwap: [
      phrase('You shall have the {theirs} group, and I the {group} group. So civilised.'),
      phrase('A double wedding: the {theirs} group to you, the {group} group to me.'),
    ],
    offerForGroup: [
      phrase('One cannot receive in the {group} group without {deeds}.'),
      phrase('The {group} group is a tea service without {deeds}. One cannot use it.'),
    ],
    offerToCede: [phrase('You may complete the {theirs} group. There is, I fear, a bill.')],
    offerToSell: [only('street', phrase('One never visits {deeds}. You may care to buy.'))],
    offerToBuy: [
      phrase('I have decided upon {deeds}. Do be sensible.'),
      phrase('My grandfather always meant to buy {deeds}. I am tidying up.'),
    ],
    offerAgain: [
      phrase('I have improved my terms. It will not become a habit.'),
      phrase('My solicitor urges me to be generous. Here it is.'),
    ],
    acceptForGroup: [phrase('Very well. The {group} group returns to the family.')],
    accept: [
      phrase('That will do nicely. You may pour.'),
      phrase('Agreed. My people will write to your people.'),
    ],
    refuseToCede: [phrase('You, with the whole {theirs} group? Not on those terms.')],
    refuseTooDear: [phrase('I am old, my dear, not extravagant.')],
    refuseTooLittle: [phrase('For {deeds}? I tip the porter more.')],
    refuseNoCash: [phrase('One has a roof to keep up. Four acres of it.')],
    refuseNoPatience: [phrase('I am not at home. You may call again next round.')],
    refuseBeyondMeans: [phrase('It would be unkind to name a sum that you do not have.')],
    askToCede: [phrase('The {theirs} group would be the making of you. It is {amount}.')],
    askMore: [phrase('You undervalue {deeds}, my dear. It is {amount}.')],
    ask: [phrase('One never discusses money. {amount}.')],
    payLess: [phrase('What an imagination. I shall pay {amount}.')],
    pay: [phrase('I might part with {amount}.')],
    acceptToCede: [phrase('You may have the {theirs} group. Do keep the hedges cut.')],
    askUneven: [phrase('The {theirs} group is the better match. The dowry is {amount}.')],
    refuseUneven: [phrase('You would marry rather too well into the {theirs} group.')],
    payAllSpare: [phrase('I can spare {amount}. The rest is entailed.')],
  },
  asides: {
    rentPaid: [
      phrase('{amount}, {who}? I was not proposing to buy it.'),
      phrase('I shall have to sell an ancestor, {who}.'),
      only('street', phrase('{amount} at {deed}, and the tea was stewed.')),
    ],
    rentReceived: [
      only('street', phrase('So good of you to call, {who}. Leave the {amount} on the tray.')),
      only('street', phrase('You must stay again, {who}. I insist.')),
      phrase('One does meet such generous people at {deed}.'),
    ],
    stungAgain: [phrase('Again, {who}? I had not yet forgiven you for {deed}.')],
    avenged: [phrase('You charged me {amount} at {deed}, {who}. One returns a courtesy.')],
    repaid: [phrase('I do not bear grudges, {who}. How is {deed}, by the way?')],
    gloats: [phrase('Prison, {who}? After {deed}, I cannot say that I am surprised.')],
    outbid: [
      phrase('How very energetic of you, {who}.'),
      phrase('I was not bidding for {deed}. I was adjusting my hat.'),
    ],
    blocked: [
      phrase('{who}, you are sitting in my pew.'),
      only('street', phrase('I had already chosen the curtains for {deed}, {who}.')),
    ],
    groupCompleted: [
      phrase('The {group} group. At last, no neighbours.'),
      phrase('I have always thought of the {group} group as mine. Now it is.'),
    ],
    rivalGroup: [
      phrase('{who} has the {group} group. We live in changing times.'),
      phrase('Congratulations, {who}. I shall lie down presently.'),
    ],
    jailed: [
      phrase('I was here in 1912, for the vote. Is it the same cook?'),
      phrase('Tell the governor that I knew his nanny.'),
    ],
    hotel: [
      phrase('A hotel on {deed}. Guests will dress for dinner.'),
      phrase('Only ninety rooms, but one likes to be cosy.'),
    ],
    ruined: [phrase('You have ruined me, {who}. I have not had such fun in years.')],
    bankrupt: [phrase('The bank may have the house. I am keeping the hat.')],
    rivalOut: [
      phrase('Chin up, {who}. All the best families have been ruined.'),
      phrase('Come to tea on Thursday, {who}. There will be cake.'),
    ],
    cheered: [phrase('What a well brought up person.'), phrase('I am very nearly moved.')],
    flattered: [phrase('I have been flattered by archdukes. They paid in full.')],
    taunted: [
      phrase('I shall pretend that was a seagull.'),
      phrase('I have outlived ruder people than you.'),
    ],
    won: [phrase('Naturally. But you all tried so nicely.')],
  },
};
