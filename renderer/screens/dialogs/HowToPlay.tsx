import { BAIL, pounds, PRESETS, SALARY, type Rules } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import { ART, type ArtName } from '../../ui/art/files';
import { Dialog } from '../../ui/controls/Dialog';
import { useGameStore } from '../../state/game';

/** The rules in brief, as they stand with these options. */
function topicsFor(rules: Rules): [art: ArtName, title: string, ...sentences: (string | false)[]][] {
  return [
    [
      'hatstand',
      'The aim',
      'Buy streets, build on them, and charge rent until your rivals are bankrupt.',
      'In an abridged game the richest player wins when time runs out.',
    ],
    [
      'go',
      'Your turn',
      `Roll, move, and do what the square says. Passing Go pays ${pounds(SALARY)}.`,
      'A double rolls again, but a third in one turn goes to jail.',
    ],
    [
      'station',
      'Buying',
      rules.lapBeforeBuying && 'You must pass Go once before you can buy.',
      'Land on a free deed and you may buy it.',
      rules.auctions && 'If you pass, it goes to auction, and you may still bid.',
    ],
    [
      'power',
      'Rent',
      'An owned square wears its owner’s colour and token, and shows the rent due.',
      'A whole group doubles the rent of its bare streets. Stations and utilities earn more the more you hold.',
    ],
    [
      'house',
      'Building',
      `With a whole group you can build, evenly across it: ${rules.housesBeforeHotel} houses on a street, and then a hotel.`,
      'Buildings are where fortunes are made.',
    ],
    [
      'potLuck',
      rules.trading ? 'Cards and trades' : 'Cards',
      'A card may pay you, charge you or move you.',
      rules.freeParking !== 'none' && 'Fines go into the pot, which is won on Free Parking.',
      rules.trading && 'On your turn you can offer anyone deeds and cash, to finish a group.',
    ],
    [
      'jail',
      'Jail',
      `Pay ${pounds(BAIL)} or use a jail card to leave.`,
      rules.jail === 'wait' ? 'Or stay, and miss two turns.' : 'Or try for a double, three times at most.',
      !rules.activeInJail && 'Prisoners collect no rent and cannot bid.',
    ],
    [
      'tax',
      'Short of cash',
      'Sell buildings, or mortgage a deed for half its price. A mortgaged deed is hatched, and earns nothing until it is repaid.',
      'If you still cannot pay, you are bankrupt.',
    ],
  ];
}

export function HowToPlay({ onClose }: { onClose: () => void }): ReactNode {
  const rules = useGameStore(({ game }) => game?.view.table.rules ?? PRESETS.tycoon);
  return (
    <Dialog wide title="How to play" onClose={onClose}>
      <div className="topics">
        {topicsFor(rules).map(([art, title, ...sentences]) => (
          <section className="topic" key={title}>
            <img src={ART[art]} alt="" />
            <div>
              <h3>{title}</h3>
              <p>{sentences.filter(Boolean).join(' ')}</p>
            </div>
          </section>
        ))}
      </div>
      <p className="soft">
        <kbd>Space</kbd> always takes the harmless next step, and <kbd>?</kbd> lists the other keys.
      </p>
    </Dialog>
  );
}
