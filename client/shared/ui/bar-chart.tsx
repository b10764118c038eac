import type { ReactNode } from 'react';

interface Series {
  name: string;
  /** One for each label. */
  values: number[];
}

interface Props {
  title: string;
  labels: string[];
  /** The first is the one that matters; a second, such as last year, stands beside it in a lighter colour. */
  series: [Series] | [Series, Series];
  write?: (value: number) => string;
  isLow?: boolean;
}

const FILLS = ['bg-clay', 'bg-gold'];

/** The next of 1, 2, 4, 6, 8 or 10 times a power of ten, so that the half is round too. */
function roundTop(largest: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(largest, 2)));
  return ([1, 2, 4, 6, 8].find((step) => step * power >= Math.max(largest, 2)) ?? 10) * power;
}

function Figures({ title, labels, series, write = String }: Props): ReactNode {
  return (
    <div className="sr-only">
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            <td />
            {series.map(({ name }) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {labels.map((label, index) => (
            <tr key={index}>
              <th scope="row">{label}</th>
              {series.map(({ name, values }) => (
                <td key={name}>{write(values[index] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Bars for the eye, and the same figures as a table for a screen reader. Sizes are in pixels so that it always fits. */
export function BarChart(props: Props): ReactNode {
  const { labels, series, write = String, isLow } = props;
  const height = isLow ? 'h-24' : 'h-44';
  const top = roundTop(Math.max(...series.flatMap(({ values }) => values)));
  const isCrowded = labels.length > 6;
  return (
    <figure className="@container relative [print-color-adjust:exact]">
      <div aria-hidden className="text-soft grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 pt-2 text-[13px] tabular-nums">
        <div className={`flex flex-col justify-between text-right leading-0 whitespace-nowrap ${height}`}>
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{write(tick)}</span>
          ))}
        </div>
        <div className={`border-line relative flex border-y ${height}`}>
          <div className="border-line absolute inset-x-0 top-1/2 border-t" />
          {labels.map((label, index) => (
            <div key={index} className="relative flex min-w-0 flex-1 items-end justify-center gap-px px-[1%]">
              {series
                .map(({ name, values }, order) => (
                  <div
                    key={name}
                    title={`${label} · ${name}: ${write(values[index] ?? 0)}`}
                    className={`max-w-10 flex-1 rounded-t ${FILLS[order]}`}
                    style={{ height: `${(Math.max(values[index] ?? 0, 0) / top) * 100}%` }}
                  />
                ))
                .reverse()}
            </div>
          ))}
        </div>
        <div className="col-start-2 mt-1 flex">
          {labels.map((label, index) => (
            <span
              key={index}
              className={`flex min-w-0 flex-1 justify-center text-center leading-tight ${isCrowded ? 'whitespace-nowrap @max-sm:not-nth-[3n+2]:invisible @sm:@max-xl:even:invisible' : ''}`}
            >
              {label}
            </span>
          ))}
        </div>
        {series.length > 1 && (
          <div className="col-start-2 mt-2 flex flex-wrap gap-x-5">
            {series.map(({ name }, order) => (
              <span key={name} className="inline-flex items-center gap-1.5">
                <span className={`size-3 rounded-sm ${FILLS[order]}`} /> {name}
              </span>
            ))}
          </div>
        )}
      </div>
      <Figures {...props} />
    </figure>
  );
}
