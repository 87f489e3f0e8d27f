// A child's questions. Each is a picture, with a tick for yes and at most one other answer.
// Yes always has the focus, so one button plays the whole game.

import { meansOf, refusalOf } from '@property-tycoon/engine';
import { bailOf, deedAt, deedsOf, streetAt, type Charge, type Payment } from '@property-tycoon/engine/rules';
import { ArrowBigRight, Check, KeyRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { salesToPay } from '../../../app/shared/pocket-money';
import { describeEvent, isolated, money, placeName } from '../../../app/shared/words/phrases';
import { buildingsOf } from '../../board/square-facts';
import { act, type ShownGame } from '../../state/game';
import { ART } from '../../ui/art/files';
import { Banner } from '../banners/Banner';
import { Answer, GameButton } from '../common/Answer';
import { useGame } from '../common/game-context';
import { Coins, Passing, Place, Who } from '../pictures/parts';
import { Panel } from './Panel';

interface AskedProps {
  seat: number;
  title: string;
  line?: string;
  price: number;
  buttons: ReactNode;
  /** What the coins would go to. */
  children: ReactNode;
}

function Asked({ seat, title, line, price, buttons, children }: AskedProps): ReactNode {
  const { cash } = useGame().view.table.players[seat];
  return (
    <Banner seat={seat} tone="calm" title={title} line={line} buttons={buttons}>
      <Who party={seat} />
      <Passing>
        <Coins count={price} lacking={Math.max(0, price - cash)} />
      </Passing>
      {children}
    </Banner>
  );
}

function Buy({ seat, square }: { seat: number; square: number }): ReactNode {
  const { table } = useGame().view;
  const { name, price } = deedAt(table.board, square);
  const canPay = table.players[seat].cash >= price;
  const buttons = canPay ? (
    <>
      <Answer isDefault className="yes" icon={Check} action={{ type: 'buy' }}>
        {t('Buy for {sum}', { sum: money(table.board, price) })}
      </Answer>
      <Answer icon={X} command="pass" action={{ type: 'pass' }}>
        {t('No, thanks')}
      </Answer>
    </>
  ) : (
    <Answer isDefault className="yes" icon={ArrowBigRight} action={{ type: 'pass' }}>
      {t('Continue')}
    </Answer>
  );
  const title = canPay ? t('Buy {place}?', { place: isolated(name) }) : t('Not enough coins');
  return (
    <Asked {...{ seat, title, price, buttons }}>
      <Place square={square} />
    </Asked>
  );
}

function Debt({ charge: { from: seat, to, amount } }: { charge: Charge }): ReactNode {
  const { view } = useGame();
  const { table } = view;
  const canPay = meansOf(table, seat) >= amount;
  const sales = canPay ? salesToPay(table, seat, amount) : [];
  const sold = sales.filter(({ type }) => type !== 'unbuild').length;
  const settle = (): void => act(view, ...sales, { type: canPay ? 'pay' : 'bankrupt' });
  const buttons = (
    <GameButton isDefault className="yes" icon={canPay ? Check : ArrowBigRight} onClick={settle}>
      {canPay ? t('Pay {sum}', { sum: money(table.board, amount) }) : t('Continue')}
    </GameButton>
  );
  const line =
    sold > 0
      ? t('The bank buys back some of your things.')
      : t('The bank buys back {houses, plural, one {# house} other {# houses}}.', { houses: sales.length });
  return (
    <Asked
      {...{ seat, buttons }}
      title={t('Not enough coins')}
      line={sales.length > 0 ? line : undefined}
      price={amount}
    >
      <Who party={to} />
    </Asked>
  );
}

function Jail({ seat }: { seat: number }): ReactNode {
  const { table } = useGame().view;
  const hasCard = table.players[seat].jailCards.length > 0;
  const price = hasCard ? 0 : bailOf(table.board);
  const waits = table.rules.jail === 'wait';
  const buttons = (
    <>
      <Answer isDefault className="yes" icon={KeyRound} action={{ type: hasCard ? 'card' : 'pay' }}>
        {hasCard ? t('Use jail card') : t('Pay {sum}', { sum: money(table.board, price) })}
      </Answer>
      <Answer icon={X} command="stayInJail" action={{ type: waits ? 'stay' : 'roll' }}>
        {waits ? t('Stay in jail') : t('Roll for a double')}
      </Answer>
    </>
  );
  return (
    <Asked {...{ seat, price, buttons }} title={t('Come out of jail?')}>
      <Place square={table.players[seat].at} />
    </Asked>
  );
}

function builtSinceThrow({ log }: ShownGame): Payment | undefined {
  const latest = log.findLast(
    (entry) => entry.type === 'rolled' || (entry.type === 'paid' && entry.reason === 'build'),
  );
  return latest?.type === 'paid' ? latest : undefined;
}

/**
 * One house a turn is offered, and then cheered: a child who is offered more spends every coin, and can buy nothing.
 * The streets on the board still invite more.
 */
export function housesOnOffer(game: ShownGame): number[] {
  const { table } = game.view;
  if (table.decision.kind !== 'end' || builtSinceThrow(game)) return [];
  return deedsOf(table, table.turn).filter((square) => !refusalOf(table, { type: 'build', square }));
}

function Build(): ReactNode {
  const game = useGame();
  const { table } = game.view;
  const latest = builtSinceThrow(game);
  if (latest && table.decision.kind === 'end') {
    return (
      <Banner seat={latest.from} tone="joy" title={t('Hooray!')} line={describeEvent(table, latest)}>
        <Place square={latest.square} />
        {buildingsOf(table, table.buildings[latest.square]).map((picture, index) => (
          <img key={index} className="built" src={picture} alt="" />
        ))}
      </Banner>
    );
  }
  const streets = housesOnOffer(game);
  if (streets.length === 0) return null;
  return (
    <Panel look="notice" title={t('Build a house?')}>
      <div className="building-sites row">
        {streets.map((square, index) => {
          const { houseCost } = streetAt(table.board, square);
          const names = { place: placeName(table.board, square), sum: money(table.board, houseCost) };
          return (
            <GameButton
              key={square}
              isDefault={index === 0}
              onClick={() => act(game.view, { type: 'build', square })}
              aria-label={t('Build {sum}: {place}', names)}
            >
              <Place square={square} />
              <span className="abreast">
                <img src={ART.house} alt="" />
                <Coins count={houseCost} />
              </span>
              <Check aria-hidden />
            </GameButton>
          );
        })}
      </div>
    </Panel>
  );
}

export function PictureQuestion({ seat }: { seat: number }): ReactNode {
  const { table, prompt } = useGame().view;
  const { decision } = table;
  if (decision.kind === 'buy') return <Buy key={prompt} seat={seat} square={decision.square} />;
  if (decision.kind === 'debt') return <Debt key={prompt} charge={decision.charge} />;
  if (decision.kind === 'jail') return <Jail key={prompt} seat={seat} />;
  return <Build />;
}
