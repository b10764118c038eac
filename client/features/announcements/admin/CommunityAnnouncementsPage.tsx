import { Megaphone, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useAdminAnnouncementQuery,
  useAdminAnnouncementsQuery,
  type EditableAnnouncementFragment,
} from '#generated/admin-announcements.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat, wallClock } from '#shared/format.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { AnnouncementDialog } from './announcement-dialog.tsx';
import { useAnnouncementAdminTexts } from './texts.ts';

function Status({ news, today }: { news: EditableAnnouncementFragment; today: string }): ReactNode {
  const t = useAnnouncementAdminTexts();
  if (news.lastDay && news.lastDay < today) return <Badge>{t('ended')}</Badge>;
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      {news.status === 'published' && <Badge tone="success">{t('showing')}</Badge>}
      <PublishingBadges item={news} />
      {news.isPinned && <Badge>{t('pinned')}</Badge>}
      {news.isForMembers && <Badge>{t('forMembers')}</Badge>}
    </span>
  );
}

export default function CommunityAnnouncementsPage(): ReactNode {
  const t = useAnnouncementAdminTexts();
  const format = useFormat();
  const inLanguage = useInLanguage();
  const { timeZone } = useChurch();
  const [today] = useState(() => wallClock(Date.now(), timeZone).slice(0, 10));
  const [openId, open] = useOpenItem();
  const query = useAdminAnnouncementsQuery({ variables: useListParams().page });
  const [{ data }] = useAdminAnnouncementQuery({ variables: { id: openId ?? '' }, pause: !openId || openId === NEW });
  const announcement = useLastKnown(
    openId,
    data?.adminAnnouncement?.id === openId ? data.adminAnnouncement : undefined,
  );
  const columns: Column<EditableAnnouncementFragment>[] = [
    {
      title: t('heading'),
      cell: ({ id, title }) => (
        <button type="button" aria-haspopup="dialog" className="link tap text-left" onClick={() => open(id)}>
          {inLanguage(title)}
        </button>
      ),
    },
    { title: t('lastDay'), cell: ({ lastDay }) => (lastDay ? format.day(lastDay) : t('noEnd')) },
    { title: t('status'), cell: (news) => <Status {...{ news, today }} /> },
  ];
  const add = (
    <Button variant="primary" onClick={() => open(NEW)}>
      <Plus className="size-5" /> {t('add')}
    </Button>
  );
  return (
    <AdminPage title={t('title')} description={t('description')} actions={add}>
      <ListToolbar />
      <PagedList
        query={query}
        connection={({ adminAnnouncements }) => adminAnnouncements}
        empty={{ icon: Megaphone, title: t('none'), description: t('noneHint') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
      {(announcement || openId === NEW) && (
        <AnnouncementDialog key={openId} announcement={announcement} onClose={() => open(null)} />
      )}
    </AdminPage>
  );
}
