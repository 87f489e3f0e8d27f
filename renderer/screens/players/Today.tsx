import { STANDARD_BOARD } from '@property-tycoon/engine';
import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { faceAt } from '../../../app/shared/cast';
import { currentLocale, t } from '../../../app/shared/language';
import { DAILY_ROUNDS, dailySetup } from '../../../app/shared/players/daily';
import type { Player } from '../../../app/shared/players/household';
import { money } from '../../../app/shared/words/phrases';
import { tell, warn } from '../../state/app';
import { request } from '../../state/ipc';
import { confirmDone } from '../../state/notices';
import { dayOf, today, useLastPlayer } from '../../state/players';
import { useReply } from '../../state/use-reply';
import { Portrait } from '../../ui/art/Portrait';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import './players.css';

const inMoney = (amount: number): string => money(STANDARD_BOARD, amount);

function againstPar(worth: number, par: number): string {
  const sums = { worth: inMoney(worth), gap: inMoney(Math.abs(worth - par)) };
  if (worth === par) return t('{worth} · level with Expert’s par', sums);
  return worth > par
    ? t('{worth} · {gap} better than Expert’s par', sums)
    : t('{worth} · {gap} short of Expert’s par', sums);
}

function copy(line: string): void {
  request('daily:copy', line).then(
    () => confirmDone(t('Copied: {line}', { line })),
    ({ message }: Error) => warn(message),
  );
}

/** The day's par and, once they have one, the player's score. `latest` is what a later try came to. */
export function DayScore({
  date,
  player,
  latest,
}: {
  date: string;
  player?: Player;
  latest?: number;
}): ReactNode {
  const { reply: par, failure } = useReply('daily:par', date);
  if (typeof par !== 'number')
    return <p className="day-score">{failure ?? t('Expert is setting the par…')}</p>;
  const day = player && dayOf(player, date);
  const score = typeof day?.worth === 'number' && againstPar(day.worth, par);
  const isPractice = latest !== undefined && latest !== day?.worth;
  return (
    <div className="day-score row">
      <div>
        <p>
          {isPractice ? againstPar(latest, par) : score || t('Expert’s par is {par}.', { par: inMoney(par) })}
        </p>
        {isPractice && <p className="soft">{t('That was practice: only the first try counts.')}</p>}
        {day?.worth === null && !isPractice && (
          <p className="soft">{t('You gave up your first try, so this is practice.')}</p>
        )}
      </div>
      {score && !isPractice && (
        <Button
          look="primary"
          icon={Copy}
          onClick={() =>
            copy(
              t('Property Tycoon {date} {emblem} {score}', {
                date,
                emblem: day.worth! >= par ? '🎩' : '🏖️',
                score,
              }),
            )
          }
        >
          {t('Copy to share')}
        </Button>
      )}
    </div>
  );
}

export function Today({ onClose }: { onClose: () => void }): ReactNode {
  const player = useLastPlayer();
  const [date] = useState(today);
  if (!player) return null;
  const { seats } = dailySetup(date, player);
  const isPlayed = dayOf(player, date) !== undefined;
  const play = (
    <Button
      look={isPlayed ? undefined : 'primary'}
      caution={{ once: true }}
      onClick={() => tell('daily:start', date)}
    >
      {isPlayed ? t('Play it again for practice') : t('Play today’s game')}
    </Button>
  );
  return (
    <Dialog title={t('Today’s game')} onClose={onClose} buttons={play}>
      <div className="stack">
        <p>
          <b>{new Date(`${date}T12:00`).toLocaleDateString(currentLocale(), { dateStyle: 'full' })}</b>
        </p>
        <ul className="day-rivals row">
          {seats.map(({ name }, seat) => (
            <li key={name}>
              <Portrait face={faceAt(seats, seat)!} mood="happy" />
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
        <p>
          {t(
            'Everyone who plays today gets the same deeds, rivals and dice. Be worth as much as you can after {rounds} rounds. Par is what Expert made in your seat.',
            { rounds: DAILY_ROUNDS },
          )}
        </p>
        <div role="status">
          <DayScore date={date} player={player} />
        </div>
      </div>
    </Dialog>
  );
}
