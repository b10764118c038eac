import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  useDiscussionAuthorMuteMutation,
  useDiscussionPostModerateMutation,
  type ModeratedPostFragment,
} from '#generated/discussion-moderation.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { MemberName } from '#shared/session/member-name.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useModerationTexts } from './texts.ts';

const MUTE_DAYS = [1, 7, 30, 365];

interface Props {
  post: ModeratedPostFragment;
}

function MuteDialog({ post, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useModerationTexts();
  const [, mute] = useDiscussionAuthorMuteMutation();
  const form = useForm({
    initial: { days: 7 },
    send: ({ days }) => mute({ postId: post.id, days }),
    onSuccess: useSavedThen(onClose),
  });
  return (
    <FormDialog
      {...{ form, onClose }}
      title={t('mute.title', { name: post.author.name })}
      submitLabel={t('mute.confirm')}
    >
      <SelectField
        {...form.field('days')}
        label={t('mute.length')}
        hint={t('mute.hint')}
        choices={MUTE_DAYS.map((value) => ({ value, label: t('mute.days', { count: value }) }))}
      />
    </FormDialog>
  );
}

function Decisions({ post }: Props): ReactNode {
  const t = useModerationTexts();
  const common = useCommonTexts();
  const act = useAction();
  const [, moderate] = useDiscussionPostModerateMutation();
  const [isMuting, setMuting] = useState(false);
  const { id, state, isOpening, author, authorMute, reports } = post;
  const reportIds = reports.map((report) => report.id);
  const decide = (isRemoved: boolean): Promise<unknown> => act(moderate({ id, isRemoved, reportIds }), common('saved'));
  const isWaiting = reports.some(({ settledAt }) => !settledAt);
  return (
    <div className="mt-4 flex flex-wrap gap-2">
      {(isWaiting || state === 'removed') && (
        <Button isSmall onClick={() => void decide(false)}>
          {t(state === 'removed' ? 'restore' : state === 'shown' ? 'keep' : 'dismiss')}
        </Button>
      )}
      {state === 'shown' && (
        <ConfirmButton
          isSmall
          className="text-danger"
          title={t('removeTitle', { name: author.name })}
          consequence={t(isOpening ? 'removeTopicConsequence' : 'removeConsequence')}
          confirmLabel={t('remove')}
          onConfirm={() => decide(true)}
        >
          {t('remove')}
        </ConfirmButton>
      )}
      {!authorMute && (
        <Button isSmall variant="quiet" aria-haspopup="dialog" onClick={() => setMuting(true)}>
          {t('mute.open')}
        </Button>
      )}
      {isMuting && <MuteDialog post={post} onClose={() => setMuting(false)} />}
    </div>
  );
}

function ModeratedPost({ post, showsPlace }: Props & { showsPlace?: boolean }): ReactNode {
  const t = useModerationTexts();
  const format = useFormat();
  const { state, words, author, authorMute, topic, reports, createdAt } = post;
  const earlierWords = [...new Set(reports.map(({ quote }) => quote))].filter((quote) => quote && quote !== words);
  const place = topic ? (
    <Link to={`/admin/moderation/topics/${topic.id}`} className="link">
      {topic.title}
    </Link>
  ) : (
    t('inGroup')
  );
  return (
    <li className="card sm:p-5">
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <strong className="font-semibold">
          <MemberName {...author} />
        </strong>
        {authorMute && <Badge>{t('isMuted')}</Badge>}
        {state !== 'shown' && <Badge tone="error">{t(`state.${state}`)}</Badge>}
      </p>
      <p className="text-soft text-sm">
        {format.instant(createdAt)} {showsPlace && <>· {place}</>}
      </p>
      <p className="mt-3 max-w-[70ch] whitespace-pre-line empty:hidden">{words}</p>
      {earlierWords.map((quote) => (
        <p key={quote} className="border-line mt-3 max-w-[70ch] border-l-2 pl-3 whitespace-pre-line">
          <span className="text-soft block text-sm">{t('asReported')}</span>
          {quote}
        </p>
      ))}
      {reports.length > 0 && (
        <ul className="bg-sand mt-4 grid gap-2 rounded-xl p-3 text-base">
          {reports.map(({ id, reason, note, reporter, settledAt }) => (
            <li key={id} className="leading-snug">
              <strong className="font-semibold">{t(`reason.${reason}`)}</strong>
              {reporter && ` · ${t('reportedBy', { name: reporter.name })}`}{' '}
              {settledAt && <Badge>{t('decided')}</Badge>}
              <span className="block whitespace-pre-line">{note}</span>
            </li>
          ))}
        </ul>
      )}
      {post.isOwn ? <p className="text-soft mt-3 text-sm">{t('ownPost')}</p> : <Decisions post={post} />}
    </li>
  );
}

export function ModeratedPosts({
  posts,
  showsPlace,
}: {
  posts: ModeratedPostFragment[];
  showsPlace?: boolean;
}): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-4">
      {posts.map((post) => (
        <ModeratedPost key={post.id} {...{ post, showsPlace }} />
      ))}
    </ul>
  );
}
