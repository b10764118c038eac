import { Lock, MessagesSquare, Pin, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  DiscussionChangedDocument,
  useDiscussionTopicsQuery,
  type ListedTopicFragment,
} from '#generated/discussions.ts';
import { useLive } from '#shared/api/use-live.ts';
import { useFormat } from '#shared/format.ts';
import type { ListParams } from '#shared/routing/use-list-params.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { MemberName } from '#shared/session/member-name.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { useInvitationTexts } from '../invitation/texts.ts';

export function TopicMarks({ isPinned, isLocked }: Pick<ListedTopicFragment, 'isPinned' | 'isLocked'>): ReactNode {
  const t = useInvitationTexts();
  const mark = 'inline-flex items-center gap-1';
  return (
    <span className="text-accent flex flex-wrap gap-x-4 text-sm font-semibold empty:hidden">
      {isPinned && (
        <span className={mark}>
          <Pin className="size-4" /> {t('list.pinned')}
        </span>
      )}
      {isLocked && (
        <span className={mark}>
          <Lock className="size-4" /> {t('list.locked')}
        </span>
      )}
    </span>
  );
}

function TopicRow({ topic }: { topic: ListedTopicFragment }): ReactNode {
  const t = useInvitationTexts();
  const format = useFormat();
  const author = topic.opening?.author;
  const facts = [
    author && <MemberName key="author" {...author} />,
    t('list.replies', { count: topic.replyCount }),
    format.instant(topic.lastPostAt),
  ];
  return (
    <li>
      <Link to={`/community/discussions/${topic.id}`} className="group flex items-start gap-4 py-4">
        <Avatar person={author ?? { initials: '', photo: null }} size={44} />
        <span className="min-w-0">
          <TopicMarks {...topic} />
          <span className="font-display block text-xl leading-snug underline-offset-4 group-hover:underline">
            {topic.title}
          </span>
          <span className="text-soft mt-1 block text-sm">
            <Facts>{facts}</Facts>
          </span>
        </span>
      </Link>
    </li>
  );
}

interface Props {
  groupId: string | null;
  first: number;
  /** The search and page cursor, from a page that keeps them in its address. */
  page?: ListParams['page'];
}

export default function TopicList({ groupId, first, page }: Props): ReactNode {
  const t = useInvitationTexts();
  const query = useDiscussionTopicsQuery({ variables: { groupId, first, ...page } });
  useLive(DiscussionChangedDocument, {
    variables: { groupId },
    catchUp: () => query[1]({ requestPolicy: 'network-only' }),
  });
  const nothing = page?.search
    ? { icon: SearchX, title: t('list.noMatch') }
    : { icon: MessagesSquare, title: t('list.none'), description: t('list.noneHint') };
  return (
    <Loaded query={query}>
      {({ discussionTopics: { nodes, pageInfo } }) => (
        <div>
          {nodes.length === 0 ? (
            <EmptyState {...nothing} />
          ) : (
            <ul className="divide-line border-line divide-y border-y">
              {nodes.map((topic) => (
                <TopicRow key={topic.id} topic={topic} />
              ))}
            </ul>
          )}
          {page && <Pager pageInfo={pageInfo} />}
        </div>
      )}
    </Loaded>
  );
}
