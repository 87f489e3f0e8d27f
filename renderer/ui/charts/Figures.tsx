import type { ReactNode } from 'react';
import './charts.css';

interface FiguresProps {
  caption: string;
  headings: string[];
  rows: { key: string | number; heading: ReactNode; cells: ReactNode[] }[];
}

/** A table with a name at the left of each row, and its figures ranged right. */
export function Figures({ caption, headings, rows }: FiguresProps): ReactNode {
  return (
    <table className="figures">
      <caption className="unseen">{caption}</caption>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, heading, cells }) => (
          <tr key={key}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
