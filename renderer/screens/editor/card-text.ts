// Keeps a card's text true to its effect: the text follows a change where it can, and is reported where it cannot.

import type { CardEffect, Problem } from '@property-tycoon/engine';
import { BOARD_LIMITS, effectEntry, namedDeck, namedSquare, salaryOf } from '@property-tycoon/engine/rules';
import type { Draft, DraftCard } from '../../../app/shared/boards/draft';
import { wordsOf } from '../../../app/shared/boards/names';
import { currentLocale, t } from '../../../app/shared/language';
import { numbersIn, SUM, valueOf } from '../../../app/shared/wording/amounts';
import { describeEffect, plainCard } from '../../../app/shared/wording/describe';
import { differs, read, type Reading } from '../../../app/shared/wording/reading';

const readings = new Map<string, Reading>();
let readOn = '';

/** Every card is read again after each edit, and most edits change nothing that a reading depends on. */
function readerFor(draft: Draft): (text: string, deck: string) => Reading {
  const names = draft.squares.map(({ name, kind }) => [name, kind]);
  const board = JSON.stringify([currentLocale(), { ...draft, squares: names, decks: null }]);
  if (board !== readOn) readings.clear();
  readOn = board;
  return (text, deck) => {
    const reading = readings.get(`${deck} ${text}`) ?? read(text, { ...draft, deck, firstPosition: 1 });
    readings.set(`${deck} ${text}`, reading);
    return reading;
  };
}

export function withText(card: DraftCard, text: string): DraftCard {
  return text.length > BOARD_LIMITS.cardLength ? card : { ...card, text };
}

/** Replaces a name whatever its case and stops. In "Go to Go" and "Go back to Go", the first is a verb. */
export function reworded(card: DraftCard, from: string, to: string): DraftCard {
  const words = from.replace(/^the (?=.)/i, '').match(/[\p{L}\p{M}\p{N}\p{So}]+/gu);
  if (!words || from === to) return card;
  const article = /^the /i.test(from) || /^the /i.test(to) ? '(?:the )?' : '';
  const verb = /^go$/i.test(from) ? '(?<=(?:to|pass|passing) )' : '';
  const name = new RegExp(
    `(?<![\\p{L}\\p{N}])${verb}${article}${words.join('\\W{0,3}')}(?![\\p{L}\\p{N}])`,
    'giu',
  );
  return withText(
    card,
    card.text.replace(name, () => to),
  );
}

/** The text with each figure that `changes` has an old value for replaced, keeping any currency beside it. */
function refigured(text: string, changes: Map<number, number>): string {
  return text.replace(new RegExp(SUM, 'giu'), (written, ...rest) => {
    const groups = rest.at(-1) as Partial<Record<string, string>>;
    const figure = changes.get(valueOf(groups));
    return figure === undefined
      ? written
      : `${groups.sign ?? ''}${figure.toLocaleString('en-GB')}${groups.unit ?? ''}`;
  });
}

/** "If you pass Go, collect £200" follows the salary, unless the figure turns out to mean something else. */
export function resalaried(card: DraftCard, was: number, draft: Draft, deck: string): DraftCard {
  if (!card.effect || !('steps' in effectEntry(card.effect))) return card;
  const followed = withText(card, refigured(card.text, new Map([[was, salaryOf(draft)]])));
  return untruthIn(followed, draft, deck) ? card : followed;
}

/** A card whose square is renamed. One that gives only a part of the old name cannot follow, and is marked. */
export function readdressed(card: DraftCard, from: string, to: string): DraftCard {
  const followed = reworded(card, from, to);
  const dropped = wordsOf(from).filter((word) => word.length > 3 && !wordsOf(to).includes(word));
  const isStale = followed.text === card.text && wordsOf(card.text).some((word) => dropped.includes(word));
  return isStale && card.effect ? { writtenFor: card.effect, ...card } : followed;
}

function figuresOf(effect: CardEffect): [string, number][] {
  return Object.entries(effect).flatMap(([name, value]) =>
    typeof value === 'number' && name !== 'to' ? [[name, value] as [string, number]] : [],
  );
}

/** The card with the old effect's figures and names changed for the new one's, if it has any to change. */
function following(card: DraftCard, was: CardEffect, now: CardEffect, draft: Draft): DraftCard {
  const nameIn = (effect: CardEffect): string =>
    draft.squares[(namedSquare(effect) ?? 0) - 1]?.name ?? draft.deckNames[namedDeck(effect) ?? ''] ?? '';
  const figures = new Map(figuresOf(now));
  const changes = figuresOf(was).flatMap(([name, old]): [number, number][] =>
    (figures.get(name) ?? old) === old ? [] : [[old, figures.get(name) ?? old]],
  );
  return reworded(withText(card, refigured(card.text, new Map(changes))), nameIn(was), nameIn(now));
}

/** A card with a new effect. Its text follows if it then tells the truth, and is otherwise left to its author. */
export function withEffect(card: DraftCard, effect: CardEffect, draft: Draft, deck: string): DraftCard {
  const { text, effect: was } = card;
  if (!was) return { text, effect };
  if (text === plainCard(was, draft).text) return plainCard(effect, draft);
  const writtenFor = card.writtenFor ?? was;
  const told = readerFor(draft)(text, deck).effect;
  if (!differs(effect, told ?? writtenFor)) return { text, effect };
  const followed = following({ text, effect }, writtenFor, effect, draft);
  const sound = followed.text !== text && effect.kind === writtenFor.kind;
  return sound && !untruthIn(followed, draft, deck) ? followed : { text, effect, writtenFor };
}

function untruth(card: DraftCard, told: Reading, draft: Draft): string | undefined {
  const { text, effect, writtenFor } = card;
  if (!effect) return undefined;
  const does = describeEffect(effect, draft);
  if (told.effect)
    return differs(effect, told.effect)
      ? t(
          'its text reads as “{says}”, but its effect is “{does}”',
          { says: describeEffect(told.effect, draft), does },
          'a card',
        )
      : undefined;
  if (told.fault)
    return t('its text may not mean “{does}” ({reason})', { does, reason: told.fault }, 'a card');
  if (writtenFor) return t('its effect was changed to “{does}”, but its text was not', { does }, 'a card');
  const written = numbersIn(text);
  return written.length > 0 && figuresOf(effect).some(([, figure]) => figure > 0 && !written.includes(figure))
    ? t('the figures in its text are not those of its effect, “{does}”', { does }, 'a card')
    : undefined;
}

/** Why a player who read the card would expect something else of it, if they would. */
export function untruthIn(card: DraftCard, draft: Draft, deck: string): string | undefined {
  return untruth(card, readerFor(draft)(card.text, deck), draft);
}

export function untruthsOf(draft: Draft): Problem[] {
  const reader = readerFor(draft);
  return Object.entries(draft.decks).flatMap(([deck, cards]) =>
    cards.flatMap((card, at) => {
      const message = untruth(card, reader(card.text, deck), draft);
      return message ? [{ path: ['decks', deck, at], message }] : [];
    }),
  );
}
