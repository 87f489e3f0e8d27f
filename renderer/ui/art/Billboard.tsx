import type { ReactNode } from 'react';
import './billboard.css';
import { Poster } from './Poster';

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
