import { Fragment, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isEvent } from '../../../app/shared/log';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { partyName } from '../../../app/shared/words/phrases';
import { useApp } from '../../state/app';
import { togglePause, type ShownGame } from '../../state/game';
import { Button } from '../../ui/controls/Button';
import { bannerOf } from '../banners/banners';
import { Answer, GameButton } from '../common/Answer';
import { useGame } from '../common/game-context';
import { closePanel, isAtWork, useOpenDraft, usePanels } from '../common/panels';
import { sceneOf } from '../pictures/scenes';
import { AuctionPanel } from './AuctionPanel';
import { DebtPanel } from './DebtPanel';
import { EstatePanel } from './EstatePanel';
import { Meanwhile } from './Meanwhile';
import { Notice } from './Notice';
import { OfferPanel } from './OfferPanel';
import { Panel } from './Panel';
import { PictureQuestion } from './PictureQuestion';
import { BuyPanel, CardPanel, JailPanel } from './questions';
import { TradePanel } from './TradePanel';

function PausePanel(): ReactNode {
  const buttons = (
    <>
      <Button command="players">{t('Players')}</Button>
      <Button command="finish">{t('Finish now')}</Button>
      <Button command="leave">{t('Leave game')}</Button>
      <GameButton isDefault look="primary" onClick={togglePause}>
        {t('Resume')}
      </GameButton>
    </>
  );
  return (
    <Panel look="notice" title={t('Paused')} buttons={buttons}>
      <p>{t('Every clock has stopped.')}</p>
    </Panel>
  );
}

function RetirePanel({ name }: { name: string }): ReactNode {
  const buttons = (
    <>
      <Answer look="danger" action={{ type: 'retire' }}>
        {t('Retire for good')}
      </Answer>
      <GameButton isDefault onClick={closePanel}>
        {t('Keep playing')}
      </GameButton>
    </>
  );
  return (
    <Panel look="notice" title={t('Retire, {name}?', { name })} buttons={buttons}>
      <p>{t('Your cash and deeds go back to the bank, and the others play on.')}</p>
    </Panel>
  );
}

function questionOf({ view: { table, prompt, skippedFrom }, log }: ShownGame, seat: number): ReactNode {
  const { decision } = table;
  const skipped = skippedFrom !== null && <Meanwhile entries={log.slice(skippedFrom)} seat={seat} />;
  if (decision.kind === 'buy') return <BuyPanel seat={seat} square={decision.square} />;
  if (decision.kind === 'jail') return <JailPanel key={seat} seat={seat} news={skipped} />;
  if (decision.kind === 'debt') return <DebtPanel key={prompt} charge={decision.charge} />;
  if (decision.kind === 'trade') return <OfferPanel key={prompt} offer={decision.offer} />;
  return skipped && <Panel title={t('Meanwhile')}>{skipped}</Panel>;
}

/** Whatever belongs in the middle of the board now. Only a person's questions are ever put. */
export function CurrentPanel(): ReactNode {
  const game = useGame();
  const { view } = game;
  const { asking, auction, beat, card, stage, table } = view;
  const panel = usePanels((panels) => panels.panel);
  const draft = useOpenDraft();
  const behindDialog = useApp(({ dialog }) => dialog !== null);
  if (view.paused && behindDialog) return null;
  const inPictures = isPocketMoney(table.rules);
  const banner = !view.paused && ((inPictures && sceneOf(view)) || bannerOf(view));
  // A banner interrupts work on one's own estate, but not a look at anyone's while the computers play.
  if (banner && (!panel || isAtWork(view))) return <Fragment key={beat?.place}>{banner}</Fragment>;
  if (panel?.kind === 'estate')
    return <EstatePanel key={panel.seat} seat={panel.seat} square={panel.square} />;
  if (view.paused) return <PausePanel />;
  if (draft) return <TradePanel draft={draft} />;
  if (panel?.kind === 'retire' && asking !== null) return <RetirePanel name={partyName(table, asking)} />;

  if (auction) return <AuctionPanel {...auction} />;
  if (card && (beat ? beat.event.type === 'cardDrawn' : asking !== null && table.decision.kind === 'choice'))
    return <CardPanel key={`${card.deck} ${card.card}`} {...card} />;
  if (beat && isEvent(beat.event) && stage === 'POPUP_DISPLAY')
    return <Notice key={beat.place} event={beat.event} held={beat.held} />;
  if (inPictures && asking !== null) return <PictureQuestion seat={asking} />;
  return asking !== null && questionOf(game, asking);
}
