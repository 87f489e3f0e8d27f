import { phrase } from '../../language';
import { only, type Voice } from './voice';

export const PIP: Voice = {
  name: 'Pip',
  about: phrase('Collects the cheapest streets.'),
  simply: phrase('Saves up every penny.'),
  deals: {
    offerSwap: [
      phrase('Swaps? You get the {theirs} group, and I get the {group} group!'),
      phrase('Fair dos: the {theirs} group for you, the {group} group for me!'),
    ],
    offerForGroup: [
      phrase('I only need {deeds} and I’ve got the whole {group} group!'),
      phrase('There’s a gap in my album! The {group} group needs {deeds}.'),
    ],
    offerToCede: [phrase('Get your {theirs} group here! Last one, cash only!')],
    offerToSell: [phrase('Roll up! Who’ll buy {deeds}? Hardly used!')],
    offerToBuy: [
      phrase('Go on, let us have {deeds}. It’s on my round.'),
      phrase('I’ve been saving up for {deeds} since Easter!'),
    ],
    offerAgain: [
      phrase('Late extra! Pip improves offer!'),
      phrase('All right, I’ve looked down the sofa. Now will you?'),
    ],
    acceptForGroup: [phrase('Done, and no backsies! That’s the {group} group!')],
    accept: [phrase('Spit and shake. It’s a deal!'), phrase('Done! Cross my heart.')],
    refuseToCede: [phrase('And give you the {theirs} group? I’m eleven, not daft.')],
    refuseTooDear: [phrase('How much? That’s years of papers!')],
    refuseTooLittle: [phrase('For {deeds}? I’ve had better offers in conkers.')],
    refuseNoCash: [phrase('Can’t. Mum says I’m to keep some back.')],
    refuseNoPatience: [phrase('Fingers in my ears till next round. La la la!')],
    refuseBeyondMeans: [phrase('You haven’t got enough. I’ve counted.')],
    askToCede: [phrase('That gets you the {theirs} group, so it’s {amount}. I can add up.')],
    askMore: [phrase('Not enough for {deeds}. Make it {amount}!')],
    ask: [phrase('To you, {amount}, and I’ll throw in a marble.')],
    payLess: [phrase('Too dear! I’ll give you {amount}.')],
    pay: [phrase('I’ll give you {amount}. It’s a bit sticky.')],
    acceptToCede: [phrase('Go on, then. Have your old {theirs} group.')],
    askUneven: [phrase('The {theirs} group is the big half. I want {amount} too.')],
    refuseUneven: [phrase('No fair! The {theirs} group is the big half.')],
    payAllSpare: [phrase('I can only spare {amount}. The rest stays in the pig.')],
  },
  asides: {
    rentPaid: [
      phrase('{amount}! That’s robbery, {who}, and it’ll be in the paper.'),
      phrase('That was my bicycle money, {who}!'),
      phrase('I was only delivering to {deed}!'),
    ],
    rentReceived: [
      phrase('Read all about it! {who} pays boy {amount}!'),
      phrase('Cor, thanks, {who}! How many ices is that?'),
      only('street', phrase('Wipe your feet at {deed}, {who}. It’s mine.')),
    ],
    stungAgain: [phrase('Not you again, {who}! You already got me at {deed}!')],
    avenged: [phrase('Got you back, {who}! That’s for the {amount} at {deed}.')],
    repaid: [phrase('Serves you right, {who}, for hogging {deed}!')],
    gloats: [phrase('Extra! {who} locked up! That’s for {deed}, that is.')],
    outbid: [
      phrase('No fair, {who}! The man couldn’t see my hand.'),
      phrase('I never wanted {deed} anyway. Much.'),
    ],
    blocked: [phrase('{who}! I bagsied {deed}!'), phrase('That was the only one I hadn’t got, {who}!')],
    groupCompleted: [
      phrase('Got, got, got! The whole {group} group!'),
      phrase('Extra! Local boy owns {group} group!'),
    ],
    rivalGroup: [
      phrase('Crumbs. {who} has got the whole {group} group.'),
      phrase('I’m not delivering there any more, {who}.'),
    ],
    jailed: [phrase('It wasn’t me! The window was like that already.'), phrase('Does this mean no school?')],
    hotel: [
      phrase('My own hotel on {deed}! Jelly for breakfast!'),
      phrase('It’s got a lift! I’m going up and down all day.'),
    ],
    ruined: [phrase('You’ve cleaned me out, {who}. Best of three?')],
    bankrupt: [phrase('Nothing left but string. It’s good string, though.')],
    rivalOut: [
      phrase('Never mind, {who}. Have half my toffee.'),
      phrase('I’ll keep it off the front page, {who}.'),
    ],
    cheered: [phrase('Did you hear that? That was for me!'), phrase('Aw, give over. My ears have gone red.')],
    flattered: [phrase('You’re only being nice because you want something.')],
    taunted: [phrase('I know you are, but what am I?'), phrase('Your paper’s going in the hedge tomorrow.')],
    won: [phrase('Stop press! Boy wins entire town!')],
  },
};
