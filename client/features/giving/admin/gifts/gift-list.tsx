import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLedgerGiftsQuery, type GiftFilterInput, type GiftRowFragment } from '#generated/ledger-gifts.ts';
import { PagedList } from '#shared/admin/paged-list.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useDays } from '../days.ts';
import { useGivingTexts } from '../texts.ts';
import { GiftDialog } from './gift-dialog.tsx';
import { GiftAmount, Giver } from './gift-parts.tsx';
import { fundsOf, useHowGiven } from './gift-words.ts';

/** A page of the ledger. Each gift opens in a dialog, where it is corrected. */
export function GiftList({ filter }: { filter: GiftFilterInput }): ReactNode {
  const t = useGivingTexts();
  const days = useDays();
  const howGiven = useHowGiven();
  const [openId, open] = useOpenItem();
  const { page } = useListParams();
  const giver: Column<GiftRowFragment> = { title: t('donor.label'), cell: (gift) => <Giver gift={gift} /> };
  return (
    <>
      <PagedList
        query={useLedgerGiftsQuery({ variables: { filter, ...page } })}
        empty={{ icon: BookOpen, title: t('ledger.empty'), description: t('ledger.emptyHint') }}
        columns={[
          {
            title: t('field.date'),
            cell: ({ id, givenOn }) => (
              <button
                type="button"
                className="link tap -my-2 text-left @2xl:whitespace-nowrap print:whitespace-nowrap"
                aria-haspopup="dialog"
                onClick={() => open(id)}
              >
                {days.short(givenOn)}
              </button>
            ),
          },
          ...(filter.personId ? [] : [giver]),
          {
            title: t('field.fund'),
            cell: ({ lines, openingLines }) => fundsOf(lines.length > 0 ? lines : openingLines),
          },
          { title: t('field.method'), cell: howGiven },
          { title: t('field.amount'), isFigure: true, cell: (gift) => <GiftAmount gift={gift} /> },
        ]}
      />
      {openId && <GiftDialog key={openId} id={openId} onClose={() => open(null)} />}
    </>
  );
}
