import type { ReactNode } from 'react';
import { useAppearance } from '../../state/appearance';
import './art.css';
import { art } from './files';

/** The seafront, filling the nearest positioned element. */
export function Poster(): ReactNode {
  const dark = useAppearance((appearance) => appearance.dark);
  return <img className="poster" src={art(dark ? 'poster-night' : 'poster-day')} alt="" />;
}

/** The body of a page that has one thing to say: a ticket on the seafront. */
export function Billboard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="billboard">
      <Poster />
      <section className="sheet stack">
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  );
}
