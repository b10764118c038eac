import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminBannersQuery,
  useBannerCreateMutation,
  useBannerDeleteMutation,
  useBannerUpdateMutation,
  type EditableBannerFragment,
} from '#generated/admin-banners.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { Editor, FieldRow, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { useFormat } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { useContentAdminTexts } from './texts.ts';

function BannerStatus({ banner }: { banner: EditableBannerFragment }): ReactNode {
  const t = useContentAdminTexts();
  const today = useToday();
  if (banner.lastDay < today) return <Badge>{t('banners.ended')}</Badge>;
  if (banner.status !== 'published') return <PublishingBadges item={banner} />;
  return banner.firstDay > today ? (
    <Badge>{t('banners.coming')}</Badge>
  ) : (
    <Badge tone="success">{t('banners.showing')}</Badge>
  );
}

function BannerEditor({ item, onClose }: EditorProps<EditableBannerFragment>): ReactNode {
  const t = useContentAdminTexts();
  const today = useToday();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'banners.edit' : 'banners.add')}
      create={useBannerCreateMutation()}
      update={useBannerUpdateMutation()}
      deletion={{
        remove: useBannerDeleteMutation(),
        consequence: t('banners.deleteConsequence'),
        title: t('banners.deleteTitle'),
      }}
      initial={{
        message: bothLanguages(item?.title),
        link: item?.link ?? '',
        firstDay: item?.firstDay ?? today,
        lastDay: item?.lastDay ?? '',
      }}
      isPublishable
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('message')} label={t('banners.message')} isLong />
          <TextField
            {...field('link')}
            label={t('banners.link')}
            hint={t('banners.linkHint')}
            isOptional
            inputMode="url"
            autoCapitalize="none"
          />
          <FieldRow>
            <TextField {...field('firstDay')} label={t('banners.firstDay')} type="date" />
            <TextField {...field('lastDay')} label={t('banners.lastDay')} hint={t('banners.lastDayHint')} type="date" />
          </FieldRow>
        </>
      )}
    </Editor>
  );
}

export default function BannersPage(): ReactNode {
  const t = useContentAdminTexts();
  const format = useFormat();
  const inLanguage = useInLanguage();
  return (
    <ListPage
      title={t('banners.title')}
      description={t('banners.description')}
      add={t('banners.add')}
      query={useAdminBannersQuery({ variables: useListParams().page })}
      empty={{ icon: Megaphone, title: t('banners.none'), description: t('banners.noneHint') }}
      columns={[
        {
          title: t('banners.message'),
          cell: ({ title }) => <strong className="font-semibold">{inLanguage(title)}</strong>,
        },
        {
          title: t('banners.days'),
          cell: ({ firstDay, lastDay }) => [...new Set([firstDay, lastDay])].map((day) => format.day(day)).join(' – '),
        },
        { title: t('banners.status'), cell: (banner) => <BannerStatus banner={banner} /> },
      ]}
      editor={BannerEditor}
    />
  );
}
