import type { Voice } from './voice';

export const ALF: Voice = {
  name: 'Alf',
  about: 'A master builder, who would sooner have bricks than cash.',
  deals: {
    offerSwap: 'You have the {theirs} group, I have the {group} group, and we both get building.',
    offerForGroup: 'I can’t lay a brick on the {group} group without {deeds}.',
    offerToCede: 'Here’s the {theirs} group, finished. I need the cash for cement.',
    offerToSell: 'I’ve no plans drawn for {deeds}. Yours, for ready money.',
    offerToBuy: 'I like the look of {deeds}. Good drains.',
    offerAgain: 'I’ve sharpened my pencil. Try this estimate.',
    acceptForGroup: 'Shake on it! The scaffolding goes up on the {group} group tomorrow.',
    accept: 'That’s square and level. Shake on it.',
    refuseToCede: 'And watch you build on the {theirs} group? Not for that.',
    refuseTooDear: 'I could put up a chapel for less.',
    refuseTooLittle: 'For {deeds}? That wouldn’t cover the guttering.',
    refuseNoCash: 'I’ve wages to find on Friday. Can’t spare it.',
    refuseNoPatience: 'That’s the whistle. I’m on my tea break till next round.',
    refuseBeyondMeans: 'My estimate comes to more than you’ve got, I’m afraid.',
    askToCede: 'That finishes the {theirs} group for you, so it’ll be {amount}.',
    askMore: 'You’ve under-measured {deeds}. Make it {amount}.',
    ask: 'Parts and labour? Call it {amount}.',
    payLess: 'Steep, that. I’ll go to {amount}.',
    pay: 'I’d give you {amount}, cash in hand.',
  },
  asides: {
    rentPaid: [
      '{amount}, {who}? I could have built the place for that.',
      'There goes my new cement mixer. Enjoy it, {who}.',
      '{amount} for {deed}, and the windows stick.',
    ],
    rentReceived: [
      'Ta, {who}. That’s {amount} towards the next roof.',
      'Mind the wet paint on your way out, {who}.',
      'Built to last, {deed}. Priced to match.',
    ],
    outbid: [
      'You’ve paid over the odds, {who}. I’ve seen the damp.',
      'I’d already ordered the sand for {deed}.',
    ],
    blocked: ['Oi, {who}! {deed} was on my plans.', 'You’ve parked right across my site, {who}.'],
    groupCompleted: [
      'The whole {group} group! Somebody fetch my trowel.',
      'That’s the {group} group pegged out. Kettle on, lads.',
    ],
    rivalGroup: [
      'If you want the {group} group built on, {who}, here’s my card.',
      'Nice plot, {who}. I wish it was mine.',
    ],
    jailed: ['I built this jail. Wish I’d skimped on it now.', 'Lovely pointing in here, I will say.'],
    hotel: ['A hotel on {deed}! Hot and cold in every room.', 'Topped out! And only three weeks late.'],
    ruined: ['You’ve had the roof off me, {who}. Fair and square.'],
    bankrupt: ['Down tools, lads. The bank’s had the ladder.'],
    rivalOut: [
      'Hard luck, {who}. There’s always a job on my site.',
      'Hats off, lads. {who} was a good sort.',
    ],
    cheered: ['Go on, you’ll make me drop my hod.', 'Nice to have the workmanship noticed.'],
    flattered: ['Soft soap won’t shift my estimate.'],
    taunted: ['I’ve had worse from a foreman’s parrot.', 'Say that again when I’m down this ladder.'],
    won: ['Brick by brick, that’s how. The teas are on me!'],
  },
};
