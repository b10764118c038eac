import { MessagesSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminDiscussionTopicsQuery } from '#generated/discussion-moderation.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { TopicMarks } from '../components/topic-list.tsx';
import { useDiscussionAdminTexts } from './texts.ts';

export default function AdminTopicsPage(): ReactNode {
  const t = useDiscussionAdminTexts();
  const format = useFormat();
  return (
    <ListPage
      title={t('topics.title')}
      description={t('topics.description')}
      query={useAdminDiscussionTopicsQuery({ variables: useListParams().page })}
      isSearchable
      empty={{ icon: MessagesSquare, title: t('topics.none'), description: t('topics.noneHint') }}
      columns={[
        {
          title: t('topics.topic'),
          cell: (topic) => (
            <>
              <Link to={`/admin/moderation/topics/${topic.id}`} className="link tap mr-2">
                {topic.title}
              </Link>
              {topic.opening?.state === 'removed' && <Badge tone="error">{t('topics.removed')}</Badge>}
              <TopicMarks {...topic} />
            </>
          ),
        },
        { title: t('topics.author'), cell: ({ opening }) => opening?.author.name },
        { title: t('topics.last'), cell: ({ lastPostAt }) => format.instant(lastPostAt) },
      ]}
    />
  );
}
