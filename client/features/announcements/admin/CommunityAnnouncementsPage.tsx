import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminAnnouncementQuery,
  useAdminAnnouncementsQuery,
  useAnnouncementCreateMutation,
  useAnnouncementDeleteMutation,
  useAnnouncementUpdateMutation,
  type EditableAnnouncementFragment,
} from '#generated/admin-announcements.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { useFormat } from '#shared/format.ts';
import { CheckboxField, TextField } from '#shared/forms/fields.tsx';
import { FormattedField } from '#shared/forms/formatted-field.tsx';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { useAnnouncementAdminTexts } from './texts.ts';

function Status({ news }: { news: EditableAnnouncementFragment }): ReactNode {
  const t = useAnnouncementAdminTexts();
  const today = useToday();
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

function AnnouncementEditor({ item, onClose }: EditorProps<EditableAnnouncementFragment>): ReactNode {
  const t = useAnnouncementAdminTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'edit' : 'add')}
      create={useAnnouncementCreateMutation()}
      update={useAnnouncementUpdateMutation()}
      deletion={{ remove: useAnnouncementDeleteMutation(), consequence: t('deleteConsequence') }}
      initial={{
        title: bothLanguages(item?.title),
        body: bothLanguages(item?.body),
        lastDay: item?.lastDay ?? '',
        isPinned: item?.isPinned ?? false,
        isForMembers: item?.isForMembers ?? false,
      }}
      isPublishable
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('title')} label={t('heading')} />
          <FormattedField {...field('body')} label={t('body')} />
          <TextField {...field('lastDay')} label={t('lastDay')} hint={t('lastDayHint')} type="date" isOptional />
          <div>
            <CheckboxField {...field('isPinned')} label={t('pin')} />
            <CheckboxField {...field('isForMembers')} label={t('onlyMembers')} />
          </div>
        </>
      )}
    </Editor>
  );
}

export default function CommunityAnnouncementsPage(): ReactNode {
  const t = useAnnouncementAdminTexts();
  const format = useFormat();
  const inLanguage = useInLanguage();
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      add={t('add')}
      query={useAdminAnnouncementsQuery({ variables: useListParams().page })}
      isSearchable
      empty={{ icon: Megaphone, title: t('none'), description: t('noneHint') }}
      columns={[
        { title: t('heading'), cell: ({ title }) => <strong className="font-semibold">{inLanguage(title)}</strong> },
        { title: t('lastDay'), cell: ({ lastDay }) => (lastDay ? format.day(lastDay) : t('noEnd')) },
        { title: t('status'), cell: (news) => <Status news={news} /> },
      ]}
      itemQuery={useAdminAnnouncementQuery}
      editor={AnnouncementEditor}
    />
  );
}
