import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDollars } from '#shared/format.ts';
import { Button, type Look } from '#shared/ui/button.tsx';

export function Dollars({ cents, className = '' }: { cents: number; className?: string }): ReactNode {
  return <span className={`whitespace-nowrap tabular-nums ${className}`}>{formatDollars(cents)}</span>;
}

export type Figure = [label: string, value: string, isWarning?: boolean];

/** The few amounts that head a page or card. */
export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <dl className="flex flex-wrap gap-3 *:min-w-0 *:flex-[1_1_8.5rem]">
      {figures.map(([label, value, isWarning]) => (
        <div key={label} className="bg-sand/60 rounded-xl px-4 py-3 print:bg-transparent print:p-0">
          <dt className="text-soft text-sm leading-tight">{label}</dt>
          <dd className={`font-display text-xl tabular-nums sm:text-2xl ${isWarning ? 'text-danger' : ''}`}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export interface FigureRow {
  label: string;
  cells: string[];
  isTotal?: boolean;
}

interface TableProps {
  caption: string;
  headings: string[];
  rows: FigureRow[];
}

/** Amounts in columns, for screen and paper. On a narrow screen it scrolls sideways, since its columns must line up. */
export function FigureTable({ caption, headings, rows }: TableProps): ReactNode {
  return (
    <div role="group" aria-label={caption} tabIndex={0} className="overflow-x-auto print:overflow-visible">
      <table className="w-full text-right text-[0.8125rem] sm:text-base wrap-normal tabular-nums print:text-xs">
        <caption className="sr-only">{caption}</caption>
        <thead className="text-soft sm:text-sm print:text-xs">
          <tr>
            {headings.map((heading, index) => (
              <th
                key={index}
                scope="col"
                className="pb-2 pl-2 sm:pl-4 align-bottom leading-tight font-semibold first:pl-0 first:text-left print:pl-2 print:first:pl-0"
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, cells, isTotal }, index) => (
            <tr
              key={index}
              className={`break-inside-avoid border-t ${isTotal ? 'border-ink font-semibold' : 'border-line'}`}
            >
              <th scope="row" className={`py-2 text-left leading-tight print:py-1 ${isTotal ? '' : 'font-normal'}`}>
                {label}
              </th>
              {cells.map((cell, column) => (
                <td key={column} className="pl-2 sm:pl-4 whitespace-nowrap print:pl-2">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function PrintButton({ label, ...look }: Look & { label: string }): ReactNode {
  return (
    <Button onlyLooks {...look} onClick={() => print()}>
      <Printer className="size-5" /> {label}
    </Button>
  );
}
