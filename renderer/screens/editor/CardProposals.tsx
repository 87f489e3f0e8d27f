import { useState, type ReactNode } from 'react';
import type { Draft, DraftCard } from '../../../app/shared/boards/draft';
import { boardWord } from '../../../app/shared/boards/in-language';
import type { Imported, Proposal } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { Labelled, Switch } from '../../ui/controls/fields';
import { withEffect } from './edits';
import { EffectFields } from './EffectFields';
import { Drafting } from './Field';
import { FormDialog } from './FormDialog';
import { Message } from './Message';

type Props = Imported & {
  draft: Draft;
  onConfirm: (draft: Draft, replace: boolean) => void;
  onClose: () => void;
};

/** Every imported card's words beside the effect that is proposed for it, those in doubt first. */
export function CardProposals({ proposals, isAddition, draft: read, onConfirm, onClose }: Props): ReactNode {
  const [draft, edit] = useState(() =>
    proposals.reduce((now, one) => withEffect(now, one, one.effect), read),
  );
  const [replace, setReplace] = useState(false);
  const cardOf = ({ deck, at }: Proposal, { decks } = draft): DraftCard => decks[deck][at[0]];
  const doubtOf = (proposal: Proposal): string | undefined => cardOf(proposal, read).query ?? proposal.remark;
  const count = proposals.filter((proposal) => !cardOf(proposal).effect).length;
  const status =
    count > 0 ? t('{count, plural, one {# card has} other {# cards have}} no effect yet.', { count }) : '';

  const confirm = (): void => {
    const mistyped = document.querySelector<HTMLElement>('.asked [aria-invalid=true]');
    return mistyped ? mistyped.focus() : onConfirm(draft, replace);
  };
  const row = (proposal: Proposal): ReactNode => {
    const [{ text, effect }, { deck, at, sum }, doubt] = [cardOf(proposal), proposal, doubtOf(proposal)];
    const title = t('{deck}, card {number}', { deck: boardWord(draft.deckNames[deck]), number: at[0] + 1 });
    const id = `proposal-${proposals.indexOf(proposal)}`;
    return (
      <li key={id} className="row">
        <div id={id}>
          <small className="soft">{at.length > 1 ? `${title} (× ${at.length})` : title}</small>
          <p dir="auto">{boardWord(text)}</p>
          {doubt && effect === proposal.effect && <Message text={doubt} grave={!effect} />}
        </div>
        <div className="answer row" role="group" aria-labelledby={id}>
          <EffectFields draft={draft} cards={proposal} likelySum={sum} />
        </div>
      </li>
    );
  };
  const section = (title: string, listed: Proposal[]): ReactNode =>
    listed.length > 0 && (
      <>
        <h3 tabIndex={-1} data-first>
          {title}
        </h3>
        <ul className="asked">{listed.map(row)}</ul>
      </>
    );
  const [doubted, sure] = [proposals.filter(doubtOf), proposals.filter((one) => !doubtOf(one))];
  const [title, label] = [t('What does each card do?'), t('Replace the cards that these decks have now')];
  return (
    <FormDialog {...{ title, status, onClose }} next={t('Confirm the effects')} onNext={confirm}>
      {isAddition && (
        <Labelled name={label}>
          <Switch label={label} value={replace} onChange={setReplace} />
        </Labelled>
      )}
      <Drafting value={{ draft, edit }}>
        {section(t('Check these'), doubted)}
        {section(t('Read from their words'), sure)}
      </Drafting>
    </FormDialog>
  );
}
