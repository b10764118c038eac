import { Ellipsis, HandHeart, Heart, ThumbsUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDiscussionReactionSetMutation, type ShownPostFragment } from '#generated/discussions.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { MemberName } from '#shared/session/member-name.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Dropdown, DROPDOWN_ITEM } from '#shared/ui/dropdown.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useDiscussionTexts } from '../texts.ts';
import type { Topic } from '../topic.ts';
import { POST_DIALOGS } from './post-dialogs.tsx';

const ICONS = { like: ThumbsUp, love: Heart, amen: HandHeart };

interface Props {
  topic: Topic;
  post: ShownPostFragment;
}

function Reactions({ post }: Pick<Props, 'post'>): ReactNode {
  const t = useDiscussionTexts();
  const act = useAction();
  const [, react] = useDiscussionReactionSetMutation();
  return post.reactions.map(({ kind, count, isOwn }) => {
    const Icon = ICONS[kind];
    return (
      <button
        key={kind}
        type="button"
        aria-pressed={isOwn}
        title={t(`reaction.${kind}`)}
        className="tap text-soft hover:bg-sand aria-pressed:bg-clay/10 aria-pressed:text-clay min-w-11 justify-center gap-1.5 rounded-[22px] px-3 text-base font-semibold"
        onClick={() => void act(react({ postId: post.id, kind, isOn: !isOwn }))}
      >
        <Icon className="size-5" />
        <span className={kind === 'amen' ? '' : 'sr-only'}>{t(`reaction.${kind}`)}</span> {count > 0 && count}
      </button>
    );
  });
}

function Options({ topic, post }: Props): ReactNode {
  const t = useDiscussionTexts();
  const common = useCommonTexts();
  const [task, begin] = useState<keyof typeof POST_DIALOGS>();
  const TaskDialog = task && POST_DIALOGS[task];
  const tasks = [
    { name: 'edit', label: common('edit'), isOffered: post.isOwn && !topic.isLocked },
    { name: 'report', label: t('reportPost'), isOffered: !post.isOwn },
    { name: 'delete', label: common('delete'), isOffered: post.isOwn || topic.group?.ownTie === 'leader' },
  ] as const;
  return (
    <>
      <Dropdown
        trigger={<Ellipsis />}
        className="icon-button"
        aria-label={t('options', { name: post.author?.name ?? '' })}
      >
        {tasks
          .filter(({ isOffered }) => isOffered)
          .map(({ name, label }) => (
            <button key={name} type="button" className={`${DROPDOWN_ITEM} flex`} onClick={() => begin(name)}>
              {label}
            </button>
          ))}
      </Dropdown>
      {TaskDialog && <TaskDialog {...{ topic, post }} onClose={() => begin(undefined)} />}
    </>
  );
}

export function Post({ topic, post }: Props): ReactNode {
  const t = useDiscussionTexts();
  const format = useFormat();
  const { state, author, body, createdAt, editedAt } = post;
  if (state !== 'shown') return <p className="text-soft py-2 text-base italic">{t(`gone.${state}`)}</p>;
  return (
    <article>
      <header className="flex items-center gap-3">
        {author && <Avatar person={author} size={44} />}
        <p className="min-w-0 flex-1 leading-snug">
          <span className="block font-semibold">{author && <MemberName {...author} />}</span>
          <span className="text-soft block text-sm">
            {format.instant(createdAt)} {editedAt && `· ${t('edited')}`}
          </span>
        </p>
        <Options {...{ topic, post }} />
      </header>
      <p className="mt-3 whitespace-pre-line">{body}</p>
      <div className="mt-2 -ml-3 flex flex-wrap items-center gap-1">
        <Reactions post={post} />
        {post.isReportedByCaller && <Badge>{t('isReported')}</Badge>}
      </div>
    </article>
  );
}
