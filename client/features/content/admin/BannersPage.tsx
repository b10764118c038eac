import { Megaphone, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAdminBannersQuery, type EditableBannerFragment } from '#generated/admin-banners.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { EditButton } from '#shared/admin/edit-button.tsx';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat, wallClock } from '#shared/format.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { BannerDialog } from './banner-dialog.tsx';
import { useContentAdminTexts } from './texts.ts';

function BannerStatus({ banner, today }: { banner: EditableBannerFragment; today: string }): ReactNode {
  const t = useContentAdminTexts();
  if (banner.lastDay < today) return <Badge>{t('banners.ended')}</Badge>;
  if (banner.status !== 'published') return <PublishingBadges item={banner} />;
  return banner.firstDay > today ? (
    <Badge>{t('banners.coming')}</Badge>
  ) : (
    <Badge tone="success">{t('banners.showing')}</Badge>
  );
}

export default function BannersPage(): ReactNode {
  const t = useContentAdminTexts();
  const format = useFormat();
  const inLanguage = useInLanguage();
  const { timeZone } = useChurch();
  const [today] = useState(() => wallClock(Date.now(), timeZone).slice(0, 10));
  const [openId, open] = useOpenItem();
  const { after, before } = useListParams().page;
  const query = useAdminBannersQuery({ variables: { after, before } });
  const banner = useLastKnown(
    openId,
    query[0].data?.adminBanners.nodes.find(({ id }) => id === openId),
  );
  const columns: Column<EditableBannerFragment>[] = [
    {
      title: t('banners.message'),
      cell: ({ message }) => <strong className="font-semibold">{inLanguage(message)}</strong>,
    },
    {
      title: t('banners.days'),
      cell: ({ firstDay, lastDay }) => [...new Set([firstDay, lastDay])].map((day) => format.day(day)).join(' – '),
    },
    { title: t('banners.status'), cell: (row) => <BannerStatus banner={row} today={today} /> },
    { cell: ({ id, message }) => <EditButton name={inLanguage(message)} onClick={() => open(id)} /> },
  ];
  const add = (
    <Button variant="primary" onClick={() => open(NEW)}>
      <Plus className="size-5" /> {t('banners.add')}
    </Button>
  );
  return (
    <AdminPage title={t('banners.title')} description={t('banners.description')} actions={add}>
      <PagedList
        query={query}
        connection={({ adminBanners }) => adminBanners}
        empty={{ icon: Megaphone, title: t('banners.none'), description: t('banners.noneHint') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
      {(banner || openId === NEW) && <BannerDialog key={openId} {...{ banner, today }} onClose={() => open(null)} />}
    </AdminPage>
  );
}
