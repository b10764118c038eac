import type { ReactNode } from 'react';
import { useAdminTexts } from './texts.ts';

export interface Column<Row> {
  /** Omitted for the column of buttons. */
  title?: string;
  /** An amount, which lines up on the right. */
  isFigure?: boolean;
  cell: (row: Row) => ReactNode;
}

const isBlank = (content: ReactNode): boolean => content === '—' || content === '' || content === null;

function Cell<Row>({ column, row, isFirst }: { column: Column<Row>; row: Row; isFirst: boolean }): ReactNode {
  const { title, isFigure, cell } = column;
  const content = cell(row);
  const look = isFirst ? 'list-lead' : !title ? 'list-buttons' : isFigure ? 'list-figure' : '';
  return (
    <td className={`${look} ${isBlank(content) ? 'list-blank' : ''}`}>
      {title && !isFirst && <span className="list-label">{title}: </span>}
      {content}
    </td>
  );
}

/** On a phone each row becomes a small card: the first column leads it, and the others carry their titles. */
export function Table<Row extends { id: string }>({
  rows,
  columns,
}: {
  rows: Row[];
  columns: Column<Row>[];
}): ReactNode {
  const t = useAdminTexts();
  return (
    <div className="list-table">
      <table>
        <thead>
          <tr>
            {columns.map(({ title, isFigure }, index) => (
              <th key={index} scope="col" className={!title ? 'list-buttons' : isFigure ? 'list-figure' : undefined}>
                {title ?? <span className="sr-only">{t('list.actions')}</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map((column, index) => (
                <Cell key={index} column={column} row={row} isFirst={index === 0} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
