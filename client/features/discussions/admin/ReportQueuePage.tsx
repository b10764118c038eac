import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDiscussionQueueQuery } from '#generated/discussion-moderation.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListSelect } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ModeratedPosts } from './moderated-post.tsx';
import { useModerationTexts } from './texts.ts';

export default function ReportQueuePage(): ReactNode {
  const t = useModerationTexts();
  const { get, page } = useListParams();
  const query = useDiscussionQueueQuery({
    variables: { isSettled: get('show') === 'settled', after: page.after, before: page.before },
  });
  const choices = (['waiting', 'settled'] as const).map((value) => ({ value, label: t(`queue.${value}`) }));
  return (
    <AdminPage
      title={t('queue.title')}
      description={t('queue.description')}
      actions={<ListSelect param="show" label={t('queue.show')} choices={choices} />}
    >
      <PagedList
        query={query}
        connection={({ discussionQueue }) => discussionQueue}
        empty={{ icon: ShieldCheck, title: t('queue.none'), description: t('queue.noneHint') }}
      >
        {(posts) => <ModeratedPosts posts={posts} showsPlace />}
      </PagedList>
    </AdminPage>
  );
}
