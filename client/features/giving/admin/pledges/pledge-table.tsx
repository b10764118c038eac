import { useState, type ReactNode } from 'react';
import type { PledgeRowFragment } from '#generated/pledges.ts';
import { EditButton } from '#shared/admin/edit-button.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useLastKnown } from '#shared/admin/use-open-item.ts';
import { formatDollars } from '#shared/format.ts';
import { useDays } from '../days.ts';
import { DonorLink } from '../donors/donor-link.tsx';
import { useGivingTexts } from '../texts.ts';
import { PledgeDialog } from './pledge-dialog.tsx';

export function PledgeProgress({ given, cents }: { given: number; cents: number }): ReactNode {
  const t = useGivingTexts();
  // Rounded down, so that 100% means that all of it has come.
  const percent = Math.floor((given * 100) / cents);
  return (
    <div className="min-w-[min(100%,11rem)]">
      <p className="flex flex-wrap justify-between gap-x-3 tabular-nums">
        {t('pledges.progress', { given: formatDollars(given, 'short'), pledged: formatDollars(cents, 'short') })}
        <span className={percent >= 100 ? 'text-sage font-semibold' : 'text-soft'}>{percent}%</span>
      </p>
      <div className="bg-line mt-1 h-2 overflow-hidden rounded-full">
        <div className="bg-sage h-full" style={{ width: `${Math.min(percent, 100)}%` }} />
      </div>
    </div>
  );
}

export function PledgeTable({ rows, isOneDonor }: { rows: PledgeRowFragment[]; isOneDonor?: boolean }): ReactNode {
  const t = useGivingTexts();
  const days = useDays();
  const [openId, open] = useState<string | null>(null);
  const pledge = useLastKnown(
    openId,
    rows.find(({ id }) => id === openId),
  );
  const donor: Column<PledgeRowFragment> = { title: t('donor.label'), cell: (row) => <DonorLink donor={row.donor} /> };
  const columns: Column<PledgeRowFragment>[] = [
    ...(isOneDonor ? [] : [donor]),
    {
      title: t('field.fund'),
      cell: ({ fund, startsOn, endsOn, isForHousehold }) => (
        <>
          {fund.name}
          <span className="text-soft block text-sm">
            {days.short(startsOn)} – {days.short(endsOn)}
            {isForHousehold && ` · ${t('pledges.wholeHousehold')}`}
          </span>
        </>
      ),
    },
    { title: t('pledges.given'), cell: ({ givenCents, cents }) => <PledgeProgress given={givenCents} cents={cents} /> },
    { cell: (row) => <EditButton name={`${row.donor.name}, ${row.fund.name}`} onClick={() => open(row.id)} /> },
  ];
  return (
    <>
      <Table rows={rows} columns={columns} />
      {pledge && <PledgeDialog pledge={pledge} onClose={() => open(null)} />}
    </>
  );
}
