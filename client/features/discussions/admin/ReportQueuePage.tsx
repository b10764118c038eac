import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDiscussionQueueQuery } from '#generated/discussion-moderation.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { ListSelect } from '#shared/admin/list-toolbar.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ModeratedPosts } from './moderated-post.tsx';
import { useDiscussionAdminTexts } from './texts.ts';

export default function ReportQueuePage(): ReactNode {
  const t = useDiscussionAdminTexts();
  const { get, page } = useListParams();
  const choices = (['waiting', 'settled'] as const).map((value) => ({ value, label: t(`queue.${value}`) }));
  return (
    <ListPage
      title={t('queue.title')}
      description={t('queue.description')}
      actions={<ListSelect param="show" label={t('queue.show')} choices={choices} />}
      query={useDiscussionQueueQuery({
        variables: { isSettled: get('show') === 'settled', after: page.after, before: page.before },
      })}
      empty={{ icon: ShieldCheck, title: t('queue.none'), description: t('queue.noneHint') }}
    >
      {(posts) => <ModeratedPosts posts={posts} showsPlace />}
    </ListPage>
  );
}
