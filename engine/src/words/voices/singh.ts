import type { Voice } from './voice';

export const SINGH: Voice = {
  name: 'Mr Singh',
  about: 'A retired railway engineer, who collects stations.',
  deals: {
    offerSwap: 'A tidy connection: the {theirs} group for you, the {group} group for me.',
    offerForGroup: 'Without {deeds}, the {group} group is a line to nowhere.',
    offerToCede: 'This takes you through to the {theirs} group. I ask only the fare.',
    offerToSell: 'I am closing a branch line. Will you buy {deeds}?',
    offerToBuy: 'I should like to add {deeds} to my network.',
    offerAgain: 'Please note the revised and improved fares.',
    acceptForGroup: 'Agreed. The {group} group is now open to traffic.',
    accept: 'All is in order. Right away!',
    refuseToCede: 'At that fare, the signal for the {theirs} group stays at danger.',
    refuseTooDear: 'That is a first-class fare for a third-class seat.',
    refuseTooLittle: 'I regret that your ticket does not cover {deeds}.',
    refuseNoCash: 'One must keep some coal in the tender. I cannot spare it.',
    refuseNoPatience: 'This window is now closed. It reopens next round.',
    refuseBeyondMeans: 'I regret that the fare is more than you carry.',
    askToCede: 'A through ticket to the {theirs} group is {amount}.',
    askMore: 'There is an excess to pay on {deeds}. The full fare is {amount}.',
    ask: 'I have consulted my tables. The fare is {amount}.',
    payLess: 'Your figure is too high. My tables allow {amount}.',
    pay: 'By my tables, I can pay you {amount}.',
  },
  asides: {
    rentPaid: [
      '{amount}, {who}! I have bought locomotives for less.',
      'An unscheduled stop at {deed}. Most regrettable.',
      'I shall want a receipt for that, {who}.',
    ],
    rentReceived: [
      'Punctual as ever, {who}. {amount}, please.',
      'Thank you for calling at {deed}, {who}.',
      'Kindly take all your belongings, {who}. Except the {amount}.',
    ],
    outbid: ['I appear to have missed that one, {who}. By seconds.', '{deed} has departed without me.'],
    blocked: ['There is an obstruction on the line. It is {who}.', '{deed} was in my timetable, {who}.'],
    groupCompleted: [
      'The {group} group, all coupled up.',
      'The {group} group has arrived, two minutes early.',
    ],
    rivalGroup: [
      'Soundly engineered, {who}. I shall seek another route.',
      'Passengers are advised to avoid the {group} group.',
    ],
    jailed: [
      'Forty years on the railway, and shunted into a siding.',
      'I apologise for the delay to this service.',
    ],
    hotel: [
      'Every good line ends at a hotel. Mine ends at {deed}.',
      'The clocks in my hotel will all be right.',
    ],
    ruined: ['I terminate here, {who}. You drove very well.'],
    bankrupt: ['End of the line. All change, please.'],
    rivalOut: [
      'A safe journey home, {who}. It was an honour.',
      'There will be another train, {who}. There always is.',
    ],
    cheered: ['Most civil. I shall enter it in the log.', 'You put a little steam in an old boiler.'],
    flattered: ['Thank you. The fares, however, are as printed.'],
    taunted: ['Complaints may be made in writing, in triplicate.', 'I have been whistled at by expresses.'],
    won: ['Arrived, and on time. Thank you all for travelling.'],
  },
};
