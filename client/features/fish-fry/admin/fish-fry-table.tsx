import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedFishFryFragment } from '#generated/admin-fish-fry.ts';
import { Table } from '#shared/admin/table.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { useFishFryAdminTexts } from './texts.ts';

function Badges({ fry: { isPublished, date } }: { fry: ListedFishFryFragment }): ReactNode {
  const t = useFishFryAdminTexts();
  const admin = useAdminTexts();
  return (
    <>
      {date.event.isSample && <Badge>{admin('publishing.sample')}</Badge>}
      {!isPublished && !date.isOver && <Badge>{admin('publishing.draft')}</Badge>}
      {date.isCancelled && <Badge tone="error">{t('cancelled')}</Badge>}
    </>
  );
}

const Figure = ({ children }: { children: ReactNode }): ReactNode => (
  <span className="whitespace-nowrap tabular-nums">{children}</span>
);

export function FishFryTable({ rows }: { rows: ListedFishFryFragment[] }): ReactNode {
  const t = useFishFryAdminTexts();
  const format = useFormat();
  return (
    <Table
      rows={rows}
      columns={[
        {
          title: t('day'),
          cell: (fry) => (
            <>
              <Link to={`/admin/fish-fry-archive/${fry.id}`} className="link tap">
                {format.day(fry.date.day)}
              </Link>
              <span className="text-soft -mt-2 flex flex-wrap items-center gap-x-2 text-sm">
                {fry.date.event.title}
                <Badges fry={fry} />
              </span>
            </>
          ),
        },
        { title: t('figure.orders'), cell: ({ figures }) => <Figure>{figures.orders}</Figure> },
        { title: t('figure.plates'), cell: ({ figures }) => <Figure>{figures.plates}</Figure> },
        { title: t('figure.cash'), cell: ({ figures }) => <Figure>{formatDollars(figures.cashCents)}</Figure> },
        { title: t('figure.online'), cell: ({ figures }) => <Figure>{formatDollars(figures.onlineCents)}</Figure> },
        {
          title: t('figure.takings'),
          cell: ({ figures }) => (
            <Figure>
              <strong>{formatDollars(figures.takingsCents)}</strong>
            </Figure>
          ),
        },
      ]}
    />
  );
}
