import { BANK, type Table } from '@property-tycoon/engine';
import { deedAt } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import { Group, Line, Rect } from 'react-konva';
import { t } from '../../app/shared/language';
import { isolated, money } from '../../app/shared/words/phrases';
import { CREAM, deedColour, NAVY, signboardOf } from '../ui/art/colours';
import { useImages, useOwnPicture } from '../ui/art/images';
import { Canvas, Lettering, Photo, Picture } from './canvas';
import { inset, part, type Box } from './geometry';
import {
  costRows,
  describeFigures,
  emblemOf,
  rentRows,
  setName,
  describeStanding,
  type DeedRow,
} from './square-facts';

// In ems.
const WIDTH = 12.4;
const HEAD = 3.1;
const EMBLEM = 3.6;
const ROW = 1.08;
const FOOT = 2.3;
const GAP = 0.3;

function pictureDepth({ board }: Table, square: number): number {
  return (board.squares[square].picture ?? emblemOf(board, square)) ? EMBLEM : 0;
}

export function deedSize(table: Table, square: number): { width: number; height: number } {
  const rows = rentRows(table, square).length + costRows(table, square).length;
  return {
    width: WIDTH,
    height: HEAD + pictureDepth(table, square) + rows * ROW + 3 * GAP + FOOT,
  };
}

function Row({ row, box, em }: { row: DeedRow; box: Box; em: number }): ReactNode {
  const words = inset(box, 0.6 * em, 0);
  const [label, value] = [part(words, [0, 0.74], [0, 1]), part(words, [0.68, 1], [0, 1])];
  const size = 0.88 * em;
  return (
    <Group>
      {row.current && <Rect {...inset(box, 0.3 * em, 0)} fill="#f8cf6e" cornerRadius={0.2 * em} />}
      <Lettering text={row.label} box={label} size={size} align="left" face={row.current ? 'bold' : 'text'} />
      <Lettering text={row.value} box={value} size={size} align="right" face="bold" />
    </Group>
  );
}

interface DeedFaceProps {
  table: Table;
  square: number;
  /** Its size of lettering, in pixels. */
  em: number;
  /** In the panel that sells it, which says how it stands. It then has no foot. */
  onOffer?: boolean;
}

/** A title deed, with the rent that applies now picked out. */
export function DeedFace({ table, square, em, onOffer }: DeedFaceProps): ReactNode {
  const images = useImages();
  const deed = deedAt(table.board, square);
  const sign = signboardOf(deedColour(table.board, square));
  const emblem = emblemOf(table.board, square);
  const photo = useOwnPicture(deed.picture);
  const [rents, costs] = [rentRows(table, square), costRows(table, square)];
  const depth = deedSize(table, square).height - (onOffer ? FOOT : 0);
  const [width, height] = [Math.round(WIDTH * em), Math.round(depth * em)];
  const card = { x: 0, y: 0, width, height };
  const band = (top: number, ems: number): Box => ({ x: 0, y: top * em, width, height: ems * em });
  const line = (top: number, ems: number): Box => inset(band(top, ems), em / 2, 0);
  const rentsTop = HEAD + GAP + pictureDepth(table, square);
  const costsTop = rentsTop + rents.length * ROW + GAP;
  const foot = band(height / em - FOOT, FOOT);
  const [corner, ruleY] = [0.4 * em, (costsTop - GAP / 2) * em];
  const standing = onOffer
    ? [t('List price {sum}.', { sum: money(table.board, deed.price) })]
    : describeStanding(table, square);
  const footHasPrice = !onOffer && table.owners[square] === BANK;
  const caption = `${setName(table.board, square)}${footHasPrice ? '' : ` · ${money(table.board, deed.price)}`}`;
  return (
    <div className="deed">
      <Canvas width={width} height={height}>
        <Rect {...card} fill="#fffaf0" cornerRadius={corner} />
        <Rect {...band(0, HEAD)} fill={sign.fill} cornerRadius={[corner, corner, 0, 0]} />
        <Lettering text={caption} box={line(0.25, 0.9)} size={0.78 * em} fill={sign.ink} face="bold" />
        <Lettering text={deed.name} box={line(1.1, 1.85)} size={1.2 * em} fill={sign.ink} face="display" />
        {photo && <Photo image={photo} box={band(HEAD, EMBLEM)} />}
        {emblem && !photo && (
          <Picture image={images[emblem]} box={inset(band(HEAD + GAP, EMBLEM), 0.2 * em)} />
        )}
        {rents.map((row, index) => (
          <Row key={index} row={row} box={band(rentsTop + index * ROW, ROW)} em={em} />
        ))}
        <Line points={[0.6 * em, ruleY, width - 0.6 * em, ruleY]} stroke="#c9b78c" strokeWidth={1} />
        {costs.map((row, index) => (
          <Row key={index} row={row} box={band(costsTop + index * ROW, ROW)} em={em} />
        ))}
        {!onOffer && (
          <>
            <Rect {...foot} fill={NAVY} cornerRadius={[0, 0, corner, corner]} />
            <Lettering
              text={standing.join('\n')}
              box={inset(foot, em / 2, 0.15 * em)}
              size={0.92 * em}
              fill={CREAM}
              face="bold"
            />
          </>
        )}
        <Rect {...inset(card, 1)} stroke={NAVY} strokeWidth={2} cornerRadius={corner} />
      </Canvas>
      <p className="unseen">
        {t('Deed of {place}.', { place: isolated(deed.name) })} {standing.join(' ')}{' '}
        {describeFigures(table, square)}
      </p>
    </div>
  );
}
