import { Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useDiscussionMuteLiftMutation,
  useDiscussionMutesQuery,
  type DiscussionMutesQuery,
} from '#generated/discussion-moderation.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { useModerationTexts } from './texts.ts';

export default function MutesPage(): ReactNode {
  const t = useModerationTexts();
  const common = useCommonTexts();
  const act = useAction();
  const format = useFormat();
  const { after, before } = useListParams().page;
  const query = useDiscussionMutesQuery({ variables: { after, before } });
  const [, lift] = useDiscussionMuteLiftMutation();
  const columns: Column<DiscussionMutesQuery['discussionMutes']['nodes'][number]>[] = [
    { title: t('mutes.member'), cell: ({ member }) => <strong className="font-semibold">{member.name}</strong> },
    { title: t('mutes.until'), cell: ({ endsAt }) => format.instant(endsAt) },
    {
      cell: ({ id, member: { name } }) => (
        <Button
          isSmall
          aria-label={t('mutes.liftNamed', { name })}
          onClick={() => void act(lift({ id }), common('saved'))}
        >
          {t('mutes.lift')}
        </Button>
      ),
    },
  ];
  return (
    <AdminPage title={t('mutes.title')} description={t('mutes.description')}>
      <PagedList
        query={query}
        connection={({ discussionMutes }) => discussionMutes}
        empty={{ icon: Volume2, title: t('mutes.none'), description: t('mutes.noneHint') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
    </AdminPage>
  );
}
