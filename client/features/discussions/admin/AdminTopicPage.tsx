import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import {
  useAdminDiscussionTopicArrangeMutation,
  useAdminDiscussionTopicQuery,
} from '#generated/discussion-moderation.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { ArrangeButtons } from '../components/arrange-buttons.tsx';
import { ModeratedPosts } from './moderated-post.tsx';
import { useDiscussionAdminTexts } from './texts.ts';

export default function AdminTopicPage(): ReactNode {
  const t = useDiscussionAdminTexts();
  const { id = '' } = useParams();
  const { after, before } = useListParams().page;
  const [, arrange] = useAdminDiscussionTopicArrangeMutation();
  return (
    <Loaded query={useAdminDiscussionTopicQuery({ variables: { id, after, before } })}>
      {({ adminDiscussionTopic: topic }) =>
        topic ? (
          <AdminPage
            title={topic.title}
            description={t('topics.order')}
            actions={<ArrangeButtons {...{ topic, arrange }} />}
          >
            <ModeratedPosts posts={[...(topic.opening ? [topic.opening] : []), ...topic.replies.nodes]} />
            <Pager pageInfo={topic.replies.pageInfo} />
          </AdminPage>
        ) : (
          <AdminPage title={t('topics.missing')} description={t('topics.description')}>
            <ButtonLink to="/admin/moderation/topics" className="justify-self-start">
              {t('topics.all')}
            </ButtonLink>
          </AdminPage>
        )
      }
    </Loaded>
  );
}
