import type { CardEffect } from '@property-tycoon/engine';
import back from '../../assets/art/effects/back.svg';
import choice from '../../assets/art/effects/choice.svg';
import collect from '../../assets/art/effects/collect.svg';
import fine from '../../assets/art/effects/fine.svg';
import gifts from '../../assets/art/effects/gifts.svg';
import jail from '../../assets/art/effects/jail.svg';
import key from '../../assets/art/effects/key.svg';
import onwards from '../../assets/art/effects/onwards.svg';
import pay from '../../assets/art/effects/pay.svg';
import repairs from '../../assets/art/effects/repairs.svg';
import rest from '../../assets/art/effects/rest.svg';
import story from '../../assets/art/effects/story.svg';
import train from '../../assets/art/effects/train.svg';
import treat from '../../assets/art/effects/treat.svg';
import works from '../../assets/art/effects/works.svg';

const PICTURES: Record<Exclude<CardEffect['kind'], 'nearest'>, string> = {
  receive: collect,
  pay,
  fine,
  collectFromEach: gifts,
  payEach: treat,
  advance: onwards,
  forward: onwards,
  backTo: back,
  back,
  missTurns: rest,
  repairs,
  fineOrDraw: choice,
  goToJail: jail,
  jailCard: key,
  nothing: story,
};

/** A card's picture follows what it does, so it is true whatever the author wrote. */
export function pictureOf(effect: CardEffect): string {
  if (effect.kind === 'nearest') return effect.to === 'station' ? train : works;
  return PICTURES[effect.kind];
}
