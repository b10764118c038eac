import { Plus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminGroupsQuery } from '#generated/admin-groups.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { useGroupTexts } from '../texts.ts';
import { useWording } from '../wording.ts';
import { GroupEditor } from './group-editor.tsx';
import { useGroupAdminTexts } from './texts.ts';

export default function AdminGroupsPage(): ReactNode {
  const t = useGroupAdminTexts();
  const words = useGroupTexts();
  const admin = useAdminTexts();
  const wording = useWording();
  const inLanguage = useInLanguage();
  const { page, get } = useListParams();
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      actions={
        <DialogButton variant="primary" dialog={(close) => <GroupEditor onClose={close} />}>
          <Plus className="size-5" /> {t('add')}
        </DialogButton>
      }
      query={useAdminGroupsQuery({
        variables: {
          ...page,
          isArchived: get('show') === 'archived',
          hasUnattendedRequests: get('show') === 'unattended',
        },
      })}
      isSearchable
      filters={[
        {
          param: 'show',
          label: t('show'),
          choices: (['active', 'unattended', 'archived'] as const).map((value) => ({ value, label: t(value) })),
        },
      ]}
      empty={{ icon: UsersRound, title: t('none'), description: t('noneHint') }}
      columns={[
        {
          title: t('group'),
          cell: ({ id, name, admission, isSample }) => (
            <>
              <Link to={`/admin/groups/${id}`} className="link tap mr-2">
                {inLanguage(name)}
              </Link>
              {isSample && <Badge>{admin('publishing.sample')}</Badge>}
              <span className="text-soft block text-sm">{words(`admission.${admission}`)}</span>
            </>
          ),
        },
        { title: t('meets'), cell: wording.schedule },
        {
          title: t('leaders'),
          cell: ({ leaderView }) =>
            leaderView.roster.flatMap(({ name, isLeader }) => (isLeader ? name : [])).join(', ') || (
              <Badge tone="error">{t('noLeader')}</Badge>
            ),
        },
        {
          title: t('people'),
          cell: ({ capacity, leaderView: { roster, requests } }) => (
            <>
              <span className="mr-2">
                {capacity ? t('ofCapacity', { count: roster.length, capacity }) : roster.length}
              </span>
              {requests.length > 0 && <Badge>{words('own.waiting', { count: requests.length })}</Badge>}
            </>
          ),
        },
      ]}
    />
  );
}
