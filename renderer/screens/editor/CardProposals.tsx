import { useState, type ReactNode } from 'react';
import type { Draft, DraftCard } from '../../../app/shared/boards/draft';
import { boardWord } from '../../../app/shared/boards/in-language';
import { mapValues } from '../../../app/shared/collections';
import type { Imported, Proposal } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Labelled, Switch } from '../../ui/controls/fields';
import { EffectFields } from './EffectFields';
import './import.css';
import { Message } from './Message';

interface CardProposalsProps {
  imported: Imported;
  draft: Draft;
  onConfirm: (draft: Draft, replace: boolean) => void;
  onClose: () => void;
}

/** Every imported card's words beside the effect that is proposed for it, those in doubt first. */
export function CardProposals({ imported, draft, onConfirm, onClose }: CardProposalsProps): ReactNode {
  const { proposals, isAddition } = imported;
  const [effects, setEffects] = useState(proposals.map(({ effect }) => effect));
  const [replace, setReplace] = useState(false);
  const cardOf = ({ deck, at }: Proposal): DraftCard => draft.decks[deck][at[0]];
  const inDoubt = (proposal: Proposal): boolean => Boolean(cardOf(proposal).query ?? proposal.remark);
  const open = effects.filter((effect) => !effect).length;

  const confirm = (): void => {
    const mistyped = document.querySelector<HTMLElement>('.asked [aria-invalid=true]');
    if (mistyped) return mistyped.focus();
    const decks = mapValues(draft.decks, (cards) => [...cards]);
    for (const [index, { deck, at }] of proposals.entries())
      for (const place of effects[index] ? at : [])
        decks[deck][place] = { text: decks[deck][place].text, effect: effects[index] };
    onConfirm({ ...draft, decks }, replace);
  };
  const row = (proposal: Proposal, index: number): ReactNode => {
    const { text, query } = cardOf(proposal);
    const [deck, doubt] = [boardWord(draft.deckNames[proposal.deck]), query ?? proposal.remark];
    const title = t('{deck}, card {number}', { deck, number: proposal.at[0] + 1 });
    return (
      <li key={index}>
        <div id={`proposal-${index}`}>
          <small className="soft">
            {proposal.at.length > 1 ? `${title} (× ${proposal.at.length})` : title}
          </small>
          <p>
            <bdi>{boardWord(text)}</bdi>
          </p>
          {doubt && effects[index] === proposal.effect && <Message text={doubt} grave={!effects[index]} />}
        </div>
        <div className="answer" role="group" aria-labelledby={`proposal-${index}`}>
          <EffectFields
            board={draft}
            effect={effects[index]}
            likelySum={proposal.sum}
            onChange={(effect) => setEffects((now) => now.with(index, effect))}
          />
        </div>
      </li>
    );
  };
  const section = (title: string, doubted: boolean): ReactNode =>
    proposals.some((proposal) => inDoubt(proposal) === doubted) && (
      <>
        <h3 tabIndex={-1} data-first>
          {title}
        </h3>
        <ul className="asked">
          {proposals.map((proposal, index) => inDoubt(proposal) === doubted && row(proposal, index))}
        </ul>
      </>
    );
  const buttons = (
    <>
      <p className="column-fault soft" role="status">
        {open > 0 &&
          t('{count, plural, one {# card has} other {# cards have}} no effect yet.', { count: open })}
      </p>
      <Button onClick={onClose}>{t('Cancel')}</Button>
      <Button look="primary" onClick={confirm}>
        {t('Confirm the effects')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('What does each card do?')} onClose={onClose} buttons={buttons}>
      {isAddition && (
        <Labelled name={t('Replace the cards that these decks have now')}>
          <Switch
            label={t('Replace the cards that these decks have now')}
            value={replace}
            onChange={setReplace}
          />
        </Labelled>
      )}
      {section(t('Check these'), true)}
      {section(t('Read from their words'), false)}
    </Dialog>
  );
}
