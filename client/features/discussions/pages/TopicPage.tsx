import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import {
  DiscussionChangedDocument,
  useDiscussionPostCreateMutation,
  useDiscussionTopicArrangeMutation,
  useDiscussionTopicQuery,
  type DiscussionChangedSubscription,
} from '#generated/discussions.ts';
import { useLive } from '#shared/api/use-live.ts';
import { KnownOnly } from '#shared/approval/known-only.tsx';
import { useFormat } from '#shared/format.ts';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { ArrangeButtons } from '../components/arrange-buttons.tsx';
import { Post } from '../components/post.tsx';
import { TopicMarks } from '../components/topic-list.tsx';
import { useInvitationTexts } from '../invitation/texts.ts';
import { useDiscussionTexts } from '../texts.ts';
import { forumPath, type Topic } from '../topic.ts';

interface Props {
  topic: Topic;
  muteEndsAt: string | null;
}

function ReplyForm({ topic, muteEndsAt }: Props): ReactNode {
  const t = useDiscussionTexts();
  const format = useFormat();
  const { set } = useListParams();
  const [, reply] = useDiscussionPostCreateMutation();
  const form = useForm({
    initial: { body: '' },
    send: ({ body }) => reply({ topicId: topic.id, body }),
    onSuccess() {
      form.reset({ body: '' });
      set({});
    },
  });
  const obstacle = muteEndsAt ? t('isMuted', { when: format.instant(muteEndsAt) }) : topic.isLocked && t('isLocked');
  // What is half typed stays on screen when the topic is locked meanwhile.
  if (obstacle && !form.isDirty) return <Notice>{obstacle}</Notice>;
  return (
    <Form form={form}>
      <TextAreaField
        {...form.field('body')}
        label={t('reply')}
        hint={t(topic.group ? 'readers.group' : 'readers.community')}
      />
      <SubmitButton form={form} className="justify-self-start">
        {t('sendReply')}
      </SubmitButton>
      {form.isDirty && <UnsavedWarning />}
    </Form>
  );
}

function Conversation({ topic, muteEndsAt }: Props): ReactNode {
  const t = useDiscussionTexts();
  const listTexts = useInvitationTexts();
  const { linkWith } = useListParams();
  const [, arrange] = useDiscussionTopicArrangeMutation();
  const { title, group, opening, replies, replyCount } = topic;
  const { pageInfo } = replies;
  return (
    <div className="shell max-w-[52rem] pt-4 pb-20">
      <PageMeta isUnlisted title={title} description={t('description')} />
      <Link to={group ? `/community/groups/${group.id}` : forumPath(null)} className="link tap mb-2 text-base">
        <ArrowLeft className="size-4" /> {group?.name ?? t('everyone')}
      </Link>
      <TopicMarks {...topic} />
      <h1 className="text-3xl sm:text-4xl">{title}</h1>
      {group?.ownTie === 'leader' && (
        <div className="mt-4 flex flex-wrap gap-2">
          <ArrangeButtons {...{ topic, arrange }} />
        </div>
      )}
      <div className="card mt-6 pb-3 sm:pb-4">
        {opening ? (
          <Post topic={topic} post={opening} />
        ) : (
          <p className="text-soft py-2 text-base italic">{t('gone.withdrawn')}</p>
        )}
      </div>
      <h2 className="mt-10 text-2xl">{listTexts('list.replies', { count: replyCount })}</h2>
      {pageInfo.hasNextPage && (
        <ButtonLink isSmall className="mt-4" to={linkWith({ after: pageInfo.endCursor })}>
          {t('earlier')}
        </ButtonLink>
      )}
      <ol aria-live="polite" aria-relevant="additions" className="divide-line mb-6 divide-y">
        {[...replies.nodes].reverse().map((post) => (
          <li key={post.id} className="pt-5 pb-3">
            <Post {...{ topic, post }} />
          </li>
        ))}
      </ol>
      {pageInfo.hasPreviousPage && (
        <ButtonLink isSmall className="mb-6" to={linkWith({ before: pageInfo.startCursor })}>
          {t('later')}
        </ButtonLink>
      )}
      <ReplyForm {...{ topic, muteEndsAt }} />
    </div>
  );
}

function LiveTopic({ id }: { id: string }): ReactNode {
  const { after, before } = useListParams().page;
  const query = useDiscussionTopicQuery({ variables: { id, after, before } });
  const [{ data }, refetch] = query;
  const catchUp = (): void => refetch({ requestPolicy: 'network-only' });
  useLive<DiscussionChangedSubscription>(DiscussionChangedDocument, {
    variables: { groupId: data?.discussionTopic?.group?.id ?? null },
    pause: !data?.discussionTopic,
    catchUp,
    onEvent: ({ discussionChanged }) => discussionChanged === id && catchUp(),
  });
  return (
    <Loaded query={query} placeholder={<LoadingPage />}>
      {({ discussionTopic: topic, viewer }) =>
        topic ? <Conversation topic={topic} muteEndsAt={viewer.discussionMuteEndsAt} /> : <NotFoundPage />
      }
    </Loaded>
  );
}

export default function TopicPage(): ReactNode {
  const { id = '' } = useParams();
  const t = useDiscussionTexts();
  const { viewer } = useSession();
  // A topic brings its own heading, and the waiting state has none.
  const Heading = viewer && viewer.approvalStatus !== 'known' ? PageHeader : PageMeta;
  return (
    <>
      <Heading isUnlisted title={t('title')} description={t('description')} />
      <MembersOnly>
        <KnownOnly>
          <LiveTopic key={id} id={id} />
        </KnownOnly>
      </MembersOnly>
    </>
  );
}
