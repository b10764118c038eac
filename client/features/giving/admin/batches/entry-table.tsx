import type { ReactNode } from 'react';
import type { CountedEntryFragment } from '#generated/gift-batches.ts';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useDays } from '../days.ts';
import { Dollars } from '../figures.tsx';
import { fundsOf, useHowGiven } from '../gifts/gift-words.ts';
import { useGivingTexts } from '../texts.ts';

interface Props {
  entries: CountedEntryFragment[];
  receivedOn: string;
  /** While counting, the entry just typed stands nearest the form. */
  isNewestFirst?: boolean;
  actions?: (entry: CountedEntryFragment, name: string) => ReactNode;
}

type Row = CountedEntryFragment & { id: string; number: number };

export function EntryTable({ entries, receivedOn, isNewestFirst, actions }: Props): ReactNode {
  const t = useGivingTexts();
  const days = useDays();
  const howGiven = useHowGiven();
  const rows = entries.map((entry, index) => ({ ...entry, id: entry.key, number: index + 1 }));
  const nameOf = ({ donor }: Row): string => donor?.name ?? t('donor.nobody');
  const columns: Column<Row>[] = [
    {
      title: t('donor.label'),
      cell: (row) => (
        <>
          <span className="text-soft mr-2 inline-block min-w-5 text-sm tabular-nums">{row.number}</span>
          <span className={row.donor ? 'font-semibold' : ''}>{nameOf(row)}</span>
          <span className="text-soft block pl-7 text-sm">
            {[row.givenOn && row.givenOn !== receivedOn && days.short(row.givenOn), row.note]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </>
      ),
    },
    { title: t('field.method'), cell: howGiven },
    { title: t('field.fund'), cell: ({ lines }) => fundsOf(lines) },
    {
      title: t('field.amount'),
      isFigure: true,
      cell: ({ cents, description }) => description ?? <Dollars cents={cents} className="font-semibold" />,
    },
    ...(actions ? [{ cell: (row: Row) => actions(row, `${row.number}, ${nameOf(row)}`) }] : []),
  ];
  return <Table rows={isNewestFirst ? rows.reverse() : rows} columns={columns} />;
}
