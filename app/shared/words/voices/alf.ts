import { phrase } from '../../language';
import { only, type Voice } from './voice';

export const ALF: Voice = {
  name: 'Alf',
  about: phrase('Builds houses as soon as he can.'),
  simply: phrase('Loves building houses.'),
  deals: {
    offerSwap: [
      phrase('You have the {theirs} group, I have the {group} group, and we both get building.'),
      phrase('Two sites, two gaffers: the {theirs} group for you, the {group} group for me.'),
    ],
    offerForGroup: [
      phrase('I can’t lay a brick on the {group} group without {deeds}.'),
      phrase('My lads are stood idle. Let me have {deeds}, and they start on the {group} group.'),
    ],
    offerToCede: [phrase('Here’s the {theirs} group, finished. I need the cash for cement.')],
    offerToSell: [only('street', phrase('I’ve no plans drawn for {deeds}. Yours, for ready money.'))],
    offerToBuy: [
      only('street', phrase('I like the look of {deeds}. Good drains.')),
      phrase('I’ve run my tape over {deeds}, and here’s my tender.'),
    ],
    offerAgain: [
      phrase('I’ve sharpened my pencil. Try this estimate.'),
      phrase('I’ve been back over the figures. How’s this?'),
    ],
    acceptForGroup: [phrase('Shake on it! The scaffolding goes up on the {group} group tomorrow.')],
    accept: [phrase('That’s square and level. Shake on it.'), phrase('Right you are. I’ll fetch the van.')],
    refuseToCede: [phrase('And watch you build on the {theirs} group? Not for that.')],
    refuseTooDear: [phrase('I could put up a chapel for less.')],
    refuseTooLittle: [only('street', phrase('For {deeds}? That wouldn’t cover the guttering.'))],
    refuseNoCash: [phrase('I’ve wages to find on Friday. Can’t spare it.')],
    refuseNoPatience: [phrase('That’s the whistle. I’m on my tea break till next round.')],
    refuseBeyondMeans: [phrase('My estimate comes to more than you’ve got, I’m afraid.')],
    askToCede: [phrase('That finishes the {theirs} group for you, so it’ll be {amount}.')],
    askMore: [phrase('You’ve under-measured {deeds}. Make it {amount}.')],
    ask: [phrase('Parts and labour? Call it {amount}.')],
    payLess: [phrase('Steep, that. I’ll go to {amount}.')],
    pay: [phrase('I’d give you {amount}, cash in hand.')],
    acceptToCede: [phrase('Fair enough. Mind you build the {theirs} group properly.')],
    askUneven: [phrase('The {theirs} group is the better plot. Level it up with {amount}.')],
    refuseUneven: [phrase('You get the better plot with the {theirs} group. It’s not level.')],
    payAllSpare: [phrase('I can spare {amount}. The rest is for bricks.')],
  },
  asides: {
    rentPaid: [
      phrase('{amount}, {who}? I could have built the place for that.'),
      phrase('There goes my new cement mixer. Enjoy it, {who}.'),
      only('street', phrase('{amount} for {deed}, and the windows stick.')),
    ],
    rentReceived: [
      phrase('Ta, {who}. That’s {amount} towards the next roof.'),
      only('street', phrase('Mind the wet paint on your way out, {who}.')),
      phrase('Built to last, {deed}. Priced to match.'),
    ],
    stungAgain: [phrase('You again, {who}! I’m still paying off {deed}.')],
    avenged: [phrase('That’s for the {amount} you had off me at {deed}, {who}.')],
    repaid: [phrase('Should have let me have {deed}, {who}. I’d have done you a discount.')],
    gloats: [phrase('Mind the bars, {who}. You can think about {deed} in there.')],
    outbid: [
      only('street', phrase('You’ve paid over the odds, {who}. I’ve seen the damp.')),
      only('street', phrase('I’d already ordered the sand for {deed}.')),
    ],
    blocked: [
      phrase('Oi, {who}! {deed} was on my plans.'),
      only('street', phrase('You’ve parked right across my site, {who}.')),
    ],
    groupCompleted: [
      phrase('The whole {group} group! Somebody fetch my trowel.'),
      phrase('That’s the {group} group pegged out. Kettle on, lads.'),
    ],
    rivalGroup: [
      phrase('If you want the {group} group built on, {who}, here’s my card.'),
      phrase('Nice plot, {who}. I wish it was mine.'),
    ],
    jailed: [
      phrase('I built this jail. Wish I’d skimped on it now.'),
      phrase('Lovely pointing in here, I will say.'),
    ],
    hotel: [
      phrase('A hotel on {deed}! Hot and cold in every room.'),
      phrase('Topped out! And only three weeks late.'),
    ],
    ruined: [phrase('You’ve had the roof off me, {who}. Fair and square.')],
    bankrupt: [phrase('Down tools, lads. The bank’s had the ladder.')],
    rivalOut: [
      phrase('Hard luck, {who}. There’s always a job on my site.'),
      phrase('Hats off, lads. {who} was a good sort.'),
    ],
    cheered: [phrase('Go on, you’ll make me drop my hod.'), phrase('Nice to have the workmanship noticed.')],
    flattered: [phrase('Soft soap won’t shift my estimate.')],
    taunted: [
      phrase('I’ve had worse from a foreman’s parrot.'),
      phrase('Say that again when I’m down this ladder.'),
    ],
    won: [phrase('Brick by brick, that’s how. The teas are on me!')],
  },
};
