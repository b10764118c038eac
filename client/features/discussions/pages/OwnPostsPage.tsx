import { MessagesSquare, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDiscussionPostDeleteMutation, useOwnDiscussionPostsQuery } from '#generated/discussions.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { useDiscussionTexts } from '../texts.ts';

function OwnPosts(): ReactNode {
  const t = useDiscussionTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const act = useAction();
  const { after, before } = useListParams().page;
  const [, remove] = useDiscussionPostDeleteMutation();
  return (
    <Loaded query={useOwnDiscussionPostsQuery({ variables: { after, before } })}>
      {({ viewer: { discussionPosts: posts } }) => (
        <>
          {posts.nodes.length === 0 && (
            <EmptyState icon={MessagesSquare} title={t('own.none')} description={t('own.noneHint')} />
          )}
          <ul className="divide-line measure divide-y">
            {posts.nodes.map(({ id, words, state, createdAt }) => (
              <li key={id} className="py-4">
                <div className="flex flex-wrap items-center gap-x-3">
                  <span className="text-soft mr-auto text-sm">{format.instant(createdAt)}</span>
                  {state === 'removed' && <Badge tone="error">{t('gone.removed')}</Badge>}
                  <ConfirmButton
                    isSmall
                    variant="quiet"
                    title={t('deleteTitle')}
                    consequence={t('own.deleteConsequence')}
                    confirmLabel={common('delete')}
                    onConfirm={() => act(remove({ id }), t('deleted'))}
                  >
                    <Trash2 className="size-5" /> {common('delete')}
                  </ConfirmButton>
                </div>
                <p className="whitespace-pre-line">{words}</p>
              </li>
            ))}
          </ul>
          <Pager pageInfo={posts.pageInfo} />
        </>
      )}
    </Loaded>
  );
}

export default function OwnPostsPage(): ReactNode {
  const t = useDiscussionTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('own.title')} description={t('own.description')} />
      <div className="shell pt-4 pb-20">
        <MembersOnly>
          <OwnPosts />
        </MembersOnly>
      </div>
    </>
  );
}
