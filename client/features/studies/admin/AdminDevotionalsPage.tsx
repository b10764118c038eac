import { Sunrise } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdminDevotionalQuery, useAdminDevotionalsQuery } from '#generated/admin-devotionals.ts';
import { NEW } from '#shared/admin/editing.ts';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { DevotionalDialog } from './devotional-dialog.tsx';
import { DatedTable, StudiesFrame } from './studies-frame.tsx';
import { useStudyAdminTexts } from './texts.ts';

export default function AdminDevotionalsPage(): ReactNode {
  const t = useStudyAdminTexts();
  const [id, open] = useOpenItem();
  const [{ data }] = useAdminDevotionalQuery({ variables: { id: id ?? '' }, pause: !id || id === NEW });
  const devotional = useLastKnown(id, data?.adminDevotional?.id === id ? data.adminDevotional : undefined);
  return (
    <StudiesFrame kind="devotionals">
      <ListToolbar />
      <PagedList
        query={useAdminDevotionalsQuery({ variables: useListParams().page })}
        connection={({ adminDevotionals }) => adminDevotionals}
        empty={{ icon: Sunrise, title: t('devotionals.empty'), description: t('devotionals.emptyHint') }}
      >
        {(rows) => <DatedTable rows={rows} />}
      </PagedList>
      {(id === NEW || devotional) && <DevotionalDialog key={id} devotional={devotional} onClose={() => open(null)} />}
    </StudiesFrame>
  );
}
