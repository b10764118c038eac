import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAdminStudyGuideQuery, useAdminStudyGuidesQuery } from '#generated/admin-study-guides.ts';
import { NEW } from '#shared/admin/editing.ts';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { GuideDialog } from './guide-dialog.tsx';
import { DatedTable, StudiesFrame } from './studies-frame.tsx';
import { useStudyAdminTexts } from './texts.ts';

export default function GuidesPage(): ReactNode {
  const t = useStudyAdminTexts();
  const [id, open] = useOpenItem();
  const [{ data }] = useAdminStudyGuideQuery({ variables: { id: id ?? '' }, pause: !id || id === NEW });
  const guide = useLastKnown(id, data?.adminStudyGuide?.id === id ? data.adminStudyGuide : undefined);
  return (
    <StudiesFrame kind="guides">
      <ListToolbar />
      <PagedList
        query={useAdminStudyGuidesQuery({ variables: useListParams().page })}
        connection={({ adminStudyGuides }) => adminStudyGuides}
        empty={{ icon: BookOpen, title: t('guides.empty'), description: t('guides.emptyHint') }}
      >
        {(rows) => <DatedTable rows={rows} />}
      </PagedList>
      {(id === NEW || guide) && <GuideDialog key={id} guide={guide} onClose={() => open(null)} />}
    </StudiesFrame>
  );
}
