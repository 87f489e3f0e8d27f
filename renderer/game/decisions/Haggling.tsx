// A computer's side of a deal: what it says, how patient it still is, and its answer on a price.

import type { Offer, Table } from '@property-tycoon/engine';
import { MAX_PATIENCE } from '@property-tycoon/engine/cast';
import type { Character } from '@property-tycoon/engine/computer';
import type { OfferAction } from '@property-tycoon/engine/rules';
import { MessageCircleQuestion } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { characterAt, priceRefusal } from '../../../app/shared/cast';
import { t } from '../../../app/shared/language';
import { latestRemark } from '../../../app/shared/log';
import { explainRefusal, money } from '../../../app/shared/words/phrases';
import { describeRemark, type SpokenRemark } from '../../../app/shared/words/remarks';
import { send } from '../../state/game';
import { Answer, GameButton } from '../common/Answer';
import { quoteFor } from '../common/deal';
import { useGame } from '../common/game-context';
import { Figure, Speech } from '../common/people';

function Patience({ seat, person }: { seat: number; person: number }): ReactNode {
  const { manners } = useGame().view;
  const left = manners[seat]?.patience[person];
  if (left === undefined || manners[person]) return null;
  return (
    <span
      className="patience abreast"
      role="img"
      aria-label={t('Patience: {left} of {most}', { left, most: MAX_PATIENCE })}
      title={t('Each question or offer uses one. One comes back each round.')}
    >
      {t('Patience')}
      {Array.from({ length: MAX_PATIENCE }, (_, mark) => (
        <i key={mark} className={mark < left ? 'left' : undefined} />
      ))}
    </span>
  );
}

/** With no fresh words left, a character does something instead, which is set as a stage direction. */
function Words({ remark, character }: { remark: SpokenRemark; character: Character }): ReactNode {
  const words = describeRemark(useGame().view.table, remark, character);
  return remark.line === 'none' ? <i className="soft">{words}</i> : words;
}

/** What the computer in `seat` gave as its reason. */
export function Remark({ seat, to }: { seat: number; to?: number }): ReactNode {
  const { view, log } = useGame();
  const remark = latestRemark(log);
  const character = characterAt(view.setup.seats, seat);
  if (!remark || !character) return null;
  return (
    <Speech seat={seat} note={to !== undefined && <Patience seat={seat} person={to} />}>
      <p>{typeof remark === 'string' ? remark : <Words remark={remark} character={character} />}</p>
    </Speech>
  );
}

function agreement({ board }: Table, { give, get }: Offer): string {
  const sum = money(board, give.cash + get.cash);
  if (give.cash > 0) return t('Agree: pay {sum}', { sum });
  return get.cash > 0 ? t('Agree: take {sum}', { sum }) : t('Agree');
}

/** The computer that an offer is being drawn up for, who can be asked to price it. */
export function AskPrice({ from, offer }: { from: number; offer: OfferAction }): ReactNode {
  const { view } = useGame();
  const { table, setup, manners, prompt } = view;
  const { to } = offer;
  const reply = useRef<HTMLElement>(null);
  const character = characterAt(setup.seats, to);
  if (!character) return null;
  const quote = quoteFor(view, offer);
  const isWeary = manners[to]?.patience[from] === 0;
  const remark = quote ? quote.remark : isWeary && ({ code: 'refuseNoPatience', line: 'none' } as const);
  const give = { ...offer.give, cash: 0 };
  const get = { ...offer.get, cash: 0 };
  const refusal = priceRefusal(table, offer);
  const isSelling = get.deeds.length === 0 && !get.jailCards && (give.deeds.length > 0 || give.jailCards);
  const patience = <Patience seat={to} person={from} />;
  const ask = (): void => {
    // Its button is about to go. On Agree, a second press would strike the deal unread.
    reply.current?.focus();
    send({ type: 'ASK_PRICE', prompt, offer: { ...offer, give, get } });
  };
  const wayOn = quote?.remark.amount
    ? t('It would take about {sum}.', { sum: money(table.board, quote.remark.amount) })
    : t('Put in a deed as well, and ask again.');
  return (
    <div className="haggle abreast">
      <section aria-live="polite" tabIndex={-1} ref={reply}>
        {remark && (
          <Speech seat={to} note={patience}>
            <Words remark={remark} character={character} />{' '}
            {remark.code === 'refuseBeyondMeans' && <b>{wayOn}</b>}
          </Speech>
        )}
      </section>
      {quote?.isPriced && (
        <Answer look="primary" action={{ ...offer, give: quote.offer.give, get: quote.offer.get }}>
          {agreement(table, quote.offer)}
        </Answer>
      )}
      {!remark && (
        <>
          <Figure seat={to} />
          <GameButton
            icon={MessageCircleQuestion}
            command="askPrice"
            whyNot={refusal && explainRefusal(table, refusal)}
            onClick={ask}
          >
            {isSelling ? t('What would you give?') : t('What would you take?')}
          </GameButton>
          {patience}
        </>
      )}
    </div>
  );
}
