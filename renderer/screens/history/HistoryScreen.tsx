import { useState, type ReactNode } from 'react';
import type { PlayerRecord } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { LEVEL_NAMES } from '../../../app/shared/setup';
import { money, percent } from '../../../app/shared/words/phrases';
import { showScreen } from '../../state/app';
import { useReply } from '../../state/use-reply';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Portrait } from '../../ui/art/Portrait';
import { Billboard, Poster } from '../../ui/art/Poster';
import { Piece, SeatName } from '../../ui/art/tokens';
import { Figures } from '../../ui/charts/Figures';
import { Button } from '../../ui/controls/Button';
import { Page } from '../../ui/controls/Page';
import { GameList, PAGE } from '../saves/GameList';
import './history.css';
import { Improvement } from './Improvement';

const HUTS = 3;

function Champion({ seat }: Pick<PlayerRecord, 'seat'>): ReactNode {
  const face = seat.playedBy === 'person' ? seat.portrait : seat.character;
  return face ? <Portrait face={face} mood="delighted" /> : <Piece token={seat.token} />;
}

/** Those with most wins, each on a beach hut as tall as their share of them. */
function Champions({ records }: { records: PlayerRecord[] }): ReactNode {
  const winners = records.filter(({ won }) => won > 0).sort((one, other) => other.won - one.won);
  return (
    <div className="champions">
      <Poster />
      <ol aria-label={t('Most wins')}>
        {winners.slice(0, HUTS).map(({ identity, seat, won }) => (
          <li
            key={identity}
            style={{ '--player': TOKEN_COLOURS[seat.token], '--height': won / winners[0].won }}
          >
            <Champion seat={seat} />
            <div className="hut">
              <p>
                <bdi>{seat.name}</bdi> <b>{t('{won, plural, one {# win} other {# wins}}', { won })}</b>
              </p>
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Records({ records }: { records: PlayerRecord[] }): ReactNode {
  return (
    <section className="shelf stack">
      <h2>{t('Players’ records')}</h2>
      <div className="sheet">
        <Figures
          caption={t('Players’ records')}
          headings={[
            t('Player', {}, 'column heading'),
            t('Played', {}, 'column heading'),
            t('Won', {}, 'column heading'),
            t('Share won', {}, 'column heading'),
            t('Wins in a row', {}, 'column heading'),
            t('Bankrupt', {}, 'column heading'),
            t('Best final worth', {}, 'column heading'),
          ]}
          rows={records.map(({ identity, seat, played, won, streak, bankrupt, bestWorth, currency }) => ({
            key: identity,
            heading: (
              <>
                <SeatName seat={seat} />{' '}
                {seat.playedBy !== 'person' && <span className="soft">{LEVEL_NAMES[seat.playedBy]()}</span>}
              </>
            ),
            cells: [
              played,
              <b key="won">{won}</b>,
              percent(won / played, 0),
              streak,
              bankrupt,
              bestWorth > 0 ? money(currency, bestWorth) : '–',
            ],
          }))}
        />
      </div>
    </section>
  );
}

export default function HistoryScreen(): ReactNode {
  const [length, setLength] = useState(PAGE);
  const { reply, askAgain } = useReply('history:read', length);
  const whenEmpty = t(
    'Finish a game, and it will be here with its review, its replay, its statistics and each player’s record.',
  );
  const isEmpty = reply && !reply.unlisted && reply.games.length + reply.unreadable.length === 0;
  const records = reply?.records ?? [];
  return (
    <Page title={t('History')} onBack={() => showScreen('title')}>
      {isEmpty && (
        <Billboard title={t('No finished games yet')}>
          <p>{whenEmpty}</p>
          <Button look="primary" onClick={() => showScreen('setup')}>
            {t('New game')}
          </Button>
        </Billboard>
      )}
      {records.length > 0 && (
        <>
          <Champions records={records} />
          <Records records={records} />
        </>
      )}
      {reply && !isEmpty && (
        <>
          <Improvement played={reply.played} />
          <GameList
            title={t('Finished games')}
            listing={reply}
            whenEmpty={whenEmpty}
            onChange={askAgain}
            onLonger={setLength}
          />
        </>
      )}
    </Page>
  );
}
