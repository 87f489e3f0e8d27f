import { phrase } from '../../language';
import { only, type Voice } from './voice';

export const ODETTE: Voice = {
  name: 'Odette',
  about: phrase('Offers a lot of trades.'),
  simply: phrase('Sings at the end of the pier.'),
  deals: {
    offerSwap: [
      phrase('A duet, darling: the {theirs} group for you, the {group} group for me.'),
      phrase('Let us share the bill: you star in the {theirs} group, and I in the {group} group.'),
    ],
    offerForGroup: [
      phrase('The {group} group is one note short, and you have {deeds}.'),
      phrase('Without {deeds}, the {group} group has no finale.'),
    ],
    offerToCede: [phrase('The {theirs} group, complete, darling. I ask only my fee.')],
    offerToSell: [phrase('I have tired of {deeds}. Shall we talk money?')],
    offerToBuy: [
      phrase('I have taken a fancy to {deeds}. Indulge me?'),
      phrase('I dreamt of {deeds} last night, darling. It must mean something.'),
    ],
    offerAgain: [
      phrase('Once more, darling, and sweeter this time.'),
      phrase('The same song, darling, in a richer arrangement.'),
    ],
    acceptForGroup: [phrase('Yes! The {group} group, with my name in lights.')],
    accept: [phrase('Now you are playing my tune. Done.'), phrase('Sealed with a kiss. Mind the lipstick.')],
    refuseToCede: [phrase('Give you the {theirs} group for a song? I know what songs cost.')],
    refuseTooDear: [phrase('Too high, darling, even for my range.')],
    refuseTooLittle: [phrase('For {deeds}? I get more for clearing my throat.')],
    refuseNoCash: [phrase('My purse is resting between engagements.')],
    refuseNoPatience: [phrase('No more requests, darling. I am on again next round.')],
    refuseBeyondMeans: [phrase('I adore you, but you cannot afford me.')],
    askToCede: [phrase('The {theirs} group is top billing, darling. My fee is {amount}.')],
    askMore: [phrase('A little flat, for {deeds}. Try it at {amount}.')],
    ask: [phrase('For you, darling, {amount}. Don’t tell my agent.')],
    payLess: [phrase('Bring it down a key. I will pay {amount}.')],
    pay: [phrase('I could be persuaded to pay {amount}.')],
    acceptToCede: [phrase('Take your bow, darling. The {theirs} group is yours.')],
    askUneven: [phrase('The {theirs} group has all the best lines. I want {amount}.')],
    refuseUneven: [phrase('You get the {theirs} group, and I sing backing? No, darling.')],
    payAllSpare: [phrase('I can spare {amount}, darling, and not a note more.')],
  },
  asides: {
    rentPaid: [
      phrase('{amount}, {who}? I feel a blues coming on.'),
      phrase('Usually, {who}, the house pays me.'),
      only('street', phrase('{amount} for {deed}, and not even a piano.')),
    ],
    rentReceived: [
      phrase('Thank you, {who}. You have been a wonderful audience.'),
      phrase('{amount}! Do come back for the second house, {who}.'),
      only('street', phrase('The best seats at {deed} are never cheap, darling.')),
    ],
    stungAgain: [phrase('An encore, {who}? I did not care for it at {deed}.')],
    avenged: [phrase('{amount} at {deed}, {who}. I never forget a bad notice.')],
    repaid: [phrase('You kept {deed} from me, {who}. This is my little reply.')],
    gloats: [phrase('Poor {who}. I would visit, but there is the matter of {deed}.')],
    outbid: [phrase('Upstaged, and by {who}!'), phrase('Keep {deed} warm for me, {who}. We shall talk.')],
    blocked: [phrase('{who}, darling, you are standing in my light.'), phrase('{deed} was my solo, {who}.')],
    groupCompleted: [
      phrase('The {group} group, in perfect harmony.'),
      phrase('Strike up the band! The {group} group is mine.'),
    ],
    rivalGroup: [
      phrase('Bravo, {who}. I am smiling. This is my smile.'),
      phrase('The {group} group suits you, {who}. How tiresome.'),
    ],
    jailed: [phrase('At last, a captive audience.'), phrase('I have had smaller dressing rooms.')],
    hotel: [
      phrase('A hotel on {deed}. I shall sing in the bar.'),
      phrase('Put a ballroom in it, and a very long staircase.'),
    ],
    ruined: [phrase('You brought the house down, {who}. Mine, as it happens.')],
    bankrupt: [phrase('Curtain, darlings. No flowers.')],
    rivalOut: [
      phrase('A lovely exit, {who}. The next song is for you.'),
      phrase('The band will miss you, {who}. So shall I.'),
    ],
    cheered: [phrase('Oh, stop. No, go on.'), phrase('You are too kind. I shall allow it.')],
    flattered: [phrase('Applause is lovely, darling, but the fee is the fee.')],
    taunted: [
      phrase('I was heckled in Paris, darling, and better.'),
      phrase('Somebody in the cheap seats has a cough.'),
    ],
    won: [phrase('Thank you, thank you! I am here all season.')],
  },
};
