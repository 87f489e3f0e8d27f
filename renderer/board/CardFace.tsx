import type { Board, CardEffect } from '@property-tycoon/engine';
import type { CardRef } from '@property-tycoon/engine/rules';
import { memo, type ReactNode } from 'react';
import { Rect } from 'react-konva';
import { wordCard } from '../../app/shared/words/phrases';
import { CREAM } from '../ui/art/colours';
import { art } from '../ui/art/files';
import { useImages } from '../ui/art/images';
import { Canvas, Lettering, Photo } from './canvas';
import { inset, part, styleOf } from './geometry';
import { deckArt } from './square-facts';

const DECK_COLOURS = { potLuck: '#17657a', opportunity: '#a5352a' };
const ORDER_GROUND = '#f7e2ae';
const BACKS = { potLuck: 'potLuckBack', opportunity: 'opportunityBack' } as const;
const MAX_STORY_BESIDE_PICTURE = 160;
/** As a share of the card's height. */
const ORDER_TOP = 0.76;

const PICTURES: Record<Exclude<CardEffect['kind'], 'nearest'>, string> = {
  receive: 'collect',
  pay: 'pay',
  fine: 'fine',
  collectFromEach: 'gifts',
  payEach: 'treat',
  advance: 'onwards',
  forward: 'onwards',
  backTo: 'back',
  back: 'back',
  missTurns: 'rest',
  repairs: 'repairs',
  fineOrDraw: 'choice',
  goToJail: 'jail',
  jailCard: 'key',
  nothing: 'story',
};

/** A card's picture follows what it does, so it is true whatever the author wrote. */
export function pictureOf(effect: CardEffect): string {
  if (effect.kind === 'nearest') return art(effect.to === 'station' ? 'effects/train' : 'effects/works');
  return art(`effects/${PICTURES[effect.kind]}`);
}

interface CardFaceProps extends CardRef {
  board: Board;
  side: 'front' | 'back';
  em: number;
  /** Stands in for the order of a card that has no effect yet. */
  pending?: string;
}

export const CardFace = memo(function CardFace(props: CardFaceProps): ReactNode {
  const { board, deck, card, side, em, pending } = props;
  const images = useImages();
  const look = deckArt(board, deck);
  const box = { x: 0, y: 0, width: Math.round(19 * em), height: Math.round(12 * em) };
  const name = { text: board.deckNames[deck], size: 1.35 * em, fill: CREAM, face: 'display' } as const;
  const { story, order } = wordCard(board.decks[deck][card], board);
  // A long story takes the picture's place, so that it can still be read whole.
  const isLong = story.length > MAX_STORY_BESIDE_PICTURE;
  const band = part(box, [0, 1], [ORDER_TOP, 1]);
  const storyBox = part(box, [isLong ? 0.04 : 0.33, 0.96], [0.21, ORDER_TOP - 0.02]);
  const orderBox = story ? part(band, [0.04, 0.96], [0.03, 0.84]) : part(box, [0.33, 0.96], [0.21, 0.94]);
  return (
    <div className={`card-face ${side}`}>
      <Canvas {...box}>
        {side === 'back' ? (
          <>
            <Photo image={images[BACKS[look]]} box={box} />
            <Lettering {...name} box={part(box, [0.12, 0.88], [0.73, 0.94])} />
          </>
        ) : (
          <>
            <Rect {...box} fill={DECK_COLOURS[look]} cornerRadius={0.4 * em} />
            <Rect {...inset(part(box, [0, 1], [0.15, 1]), 0.4 * em)} fill="#fffaf0" cornerRadius={0.2 * em} />
            <Lettering {...name} box={part(box, [0.05, 0.95], [0.015, 0.18])} />
            {story && (
              <>
                <Lettering text={story} box={storyBox} size={1.15 * em} face="text" />
                <Rect {...inset(band, 0.4 * em, 0)} height={band.height - 0.4 * em} fill={ORDER_GROUND} />
              </>
            )}
            <Lettering text={pending ?? order} box={orderBox} size={1.25 * em} face="bold" />
          </>
        )}
      </Canvas>
      {side === 'front' && !isLong && (
        <img
          className="card-picture"
          src={pictureOf(board.decks[deck][card].effect)}
          style={styleOf(part(box, [0.04, 0.305], story ? [0.215, 0.73] : [0.315, 0.83]))}
          alt=""
        />
      )}
    </div>
  );
});
