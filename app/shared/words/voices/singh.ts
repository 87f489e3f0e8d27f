import { phrase } from '../../language';
import { only, type Voice } from './voice';

export const SINGH: Voice = {
  name: 'Mr Singh',
  about: phrase('Collects the stations.'),
  simply: phrase('Loves trains.'),
  deals: {
    offerSwap: [
      phrase('A tidy connection: the {theirs} group for you, the {group} group for me.'),
      phrase('Let us exchange platforms: the {theirs} group for you, the {group} group for me.'),
    ],
    offerForGroup: [
      phrase('Without {deeds}, the {group} group is a line to nowhere.'),
      phrase('The {group} group is held at the signal, awaiting {deeds}.'),
    ],
    offerToCede: [phrase('This takes you through to the {theirs} group. I ask only the fare.')],
    offerToSell: [phrase('I am closing a branch line. Will you buy {deeds}?')],
    offerToBuy: [
      phrase('I should like to add {deeds} to my network.'),
      only('station', phrase('I have admired the timekeeping at {deeds} for years. Here are my terms.')),
    ],
    offerAgain: [
      phrase('Please note the revised and improved fares.'),
      phrase('A relief service is now running, at a better fare.'),
    ],
    acceptForGroup: [phrase('Agreed. The {group} group is now open to traffic.')],
    accept: [phrase('All is in order. Right away!'), phrase('Stamped, clipped and approved.')],
    refuseToCede: [phrase('At that fare, the signal for the {theirs} group stays at danger.')],
    refuseTooDear: [phrase('That is a first-class fare for a third-class seat.')],
    refuseTooLittle: [phrase('I regret that your ticket does not cover {deeds}.')],
    refuseNoCash: [phrase('One must keep some coal in the tender. I cannot spare it.')],
    refuseNoPatience: [phrase('This window is now closed. It reopens next round.')],
    refuseBeyondMeans: [phrase('I regret that the fare is more than you carry.')],
    askToCede: [phrase('A through ticket to the {theirs} group is {amount}.')],
    askMore: [phrase('There is an excess to pay on {deeds}. The full fare is {amount}.')],
    ask: [phrase('I have consulted my tables. The fare is {amount}.')],
    payLess: [phrase('Your figure is too high. My tables allow {amount}.')],
    pay: [phrase('By my tables, I can pay you {amount}.')],
    acceptToCede: [phrase('Your ticket is valid for the {theirs} group. Mind the step.')],
    askUneven: [phrase('The {theirs} group is the express. The supplement is {amount}.')],
    refuseUneven: [phrase('The {theirs} group is the express, and I am left the slow train.')],
    payAllSpare: [phrase('I can spare {amount}. The till must keep its float.')],
  },
  asides: {
    rentPaid: [
      phrase('{amount}, {who}! I have bought locomotives for less.'),
      phrase('An unscheduled stop at {deed}. Most regrettable.'),
      phrase('I shall want a receipt for that, {who}.'),
    ],
    rentReceived: [
      phrase('Punctual as ever, {who}. {amount}, please.'),
      phrase('Thank you for calling at {deed}, {who}.'),
      phrase('Kindly take all your belongings, {who}. Except the {amount}.'),
    ],
    stungAgain: [phrase('A second delay on your line, {who}. The first was at {deed}.')],
    avenged: [phrase('My ledger shows {amount} paid at {deed}, {who}. This is the return half.')],
    repaid: [phrase('You kept {deed} from me, {who}. I regret that no concession applies.')],
    gloats: [phrase('{who} is detained. I had noted the affair of {deed}.')],
    outbid: [
      phrase('I appear to have missed that one, {who}. By seconds.'),
      phrase('{deed} has departed without me.'),
    ],
    blocked: [
      phrase('There is an obstruction on the line. It is {who}.'),
      phrase('{deed} was in my timetable, {who}.'),
    ],
    groupCompleted: [
      phrase('The {group} group, all coupled up.'),
      phrase('The {group} group has arrived, two minutes early.'),
    ],
    rivalGroup: [
      phrase('Soundly engineered, {who}. I shall seek another route.'),
      phrase('Passengers are advised to avoid the {group} group.'),
    ],
    jailed: [
      phrase('Forty years on the railway, and shunted into a siding.'),
      phrase('I apologise for the delay to this service.'),
    ],
    hotel: [
      phrase('Every good line ends at a hotel. Mine ends at {deed}.'),
      phrase('The clocks in my hotel will all be right.'),
    ],
    ruined: [phrase('I terminate here, {who}. You drove very well.')],
    bankrupt: [phrase('End of the line. All change, please.')],
    rivalOut: [
      phrase('A safe journey home, {who}. It was an honour.'),
      phrase('There will be another train, {who}. There always is.'),
    ],
    cheered: [
      phrase('Most civil. I shall enter it in the log.'),
      phrase('You put a little steam in an old boiler.'),
    ],
    flattered: [phrase('Thank you. The fares, however, are as printed.')],
    taunted: [
      phrase('Complaints may be made in writing, in triplicate.'),
      phrase('I have been whistled at by expresses.'),
    ],
    won: [phrase('Arrived, and on time. Thank you all for travelling.')],
  },
};
