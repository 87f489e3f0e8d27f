import type { Board } from '@property-tycoon/engine';
import type { CardRef } from '@property-tycoon/engine/rules';
import { memo, type ReactNode } from 'react';
import { Rect } from 'react-konva';
import { CREAM, NAVY } from '../ui/art/colours';
import { useImages } from '../ui/art/images';
import { Canvas, Lettering, Photo } from './canvas';
import { pictureOf } from './card-pictures';
import { inset, part, styleOf } from './geometry';
import { deckArt } from './square-facts';

const DECK_COLOURS = { potLuck: '#17657a', opportunity: '#a5352a' };
const BACKS = { potLuck: 'potLuckBack', opportunity: 'opportunityBack' } as const;

interface CardFaceProps extends CardRef {
  board: Board;
  side: 'front' | 'back';
  em: number;
}

export const CardFace = memo(function CardFace({ board, deck, card, side, em }: CardFaceProps): ReactNode {
  const images = useImages();
  const art = deckArt(board, deck);
  const box = { x: 0, y: 0, width: Math.round(19 * em), height: Math.round(12 * em) };
  const name = board.deckNames[deck];
  return (
    <div className={`card-face ${side}`}>
      <Canvas {...box}>
        {side === 'back' ? (
          <>
            <Photo image={images[BACKS[art]]} box={box} />
            <Lettering
              text={name}
              box={part(box, [0.12, 0.88], [0.73, 0.94])}
              size={1.4 * em}
              fill={CREAM}
              face="display"
            />
          </>
        ) : (
          <>
            <Rect {...box} fill={DECK_COLOURS[art]} cornerRadius={0.4 * em} />
            <Rect {...inset(part(box, [0, 1], [0.2, 1]), 0.4 * em)} fill="#fffaf0" cornerRadius={0.2 * em} />
            <Lettering
              text={name}
              box={part(box, [0.05, 0.95], [0.02, 0.22])}
              size={1.35 * em}
              fill={CREAM}
              face="display"
            />
            <Lettering
              text={board.decks[deck][card].text}
              box={part(box, [0.41, 0.96], [0.27, 0.93])}
              size={1.2 * em}
              fill={NAVY}
              face="bold"
            />
          </>
        )}
      </Canvas>
      {side === 'front' && (
        <img
          className="card-picture"
          src={pictureOf(board.decks[deck][card].effect)}
          style={styleOf(part(box, [0.04, 0.385], [0.265, 0.935]))}
          alt=""
        />
      )}
    </div>
  );
});
