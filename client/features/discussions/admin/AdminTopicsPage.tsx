import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminDiscussionTopicsQuery, type AdminDiscussionTopicsQuery } from '#generated/discussion-moderation.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { TopicMarks } from '../components/topic-list.tsx';
import { useModerationTexts } from './texts.ts';

export default function AdminTopicsPage(): ReactNode {
  const t = useModerationTexts();
  const format = useFormat();
  const query = useAdminDiscussionTopicsQuery({ variables: useListParams().page });
  const columns: Column<AdminDiscussionTopicsQuery['adminDiscussionTopics']['nodes'][number]>[] = [
    {
      title: t('topics.topic'),
      cell: (topic) => (
        <>
          <Link to={`/admin/moderation/topics/${topic.id}`} className="link tap mr-2">
            {topic.title}
          </Link>
          {topic.opening?.state === 'removed' && <Badge tone="error">{t('state.removed')}</Badge>}
          <TopicMarks {...topic} />
        </>
      ),
    },
    { title: t('topics.author'), cell: ({ opening }) => opening?.author.name },
    { title: t('topics.last'), cell: ({ lastPostAt }) => format.instant(lastPostAt) },
  ];
  return (
    <AdminPage title={t('topics.title')} description={t('topics.description')}>
      <ListToolbar />
      <PagedList
        query={query}
        connection={({ adminDiscussionTopics }) => adminDiscussionTopics}
        empty={{ icon: MessagesSquare, title: t('topics.none'), description: t('topics.noneHint') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
    </AdminPage>
  );
}
