import { UserPlus, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useUsersQuery, type UserRowFragment } from '#generated/users.ts';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useStaffTexts } from '../texts.ts';
import { InvitationBadge, InviteDialog, isCurrent } from './invitation.tsx';
import { nameOf, UserDialog } from './user-dialogs.tsx';

const SORTS = ['name', 'newest', 'lastSignIn'] as const;

function useColumns(onManage: (user: UserRowFragment) => void): Column<UserRowFragment>[] {
  const t = useStaffTexts();
  const format = useFormat();
  return [
    {
      title: t('users.name'),
      cell: (user) => (
        <>
          <span className="block font-semibold">{nameOf(user)}</span>
          {user.fullName && <span className="text-soft text-sm">{user.email ?? formatPhone(user.phone ?? '')}</span>}
        </>
      ),
    },
    {
      title: t('users.roles'),
      cell: ({ staffRoles, isDisabled, hasTwoFactor }) => (
        <>
          {staffRoles.map(({ name }) => name).join(', ') || t('users.member')}{' '}
          {hasTwoFactor && <Badge tone="success">{t('twoFactor.title')}</Badge>}{' '}
          {isDisabled && <Badge tone="error">{t('users.disabled')}</Badge>}
        </>
      ),
    },
    {
      title: t('users.lastSignIn'),
      cell: (user) => (
        <>
          {user.lastSignInAt ? format.instant(user.lastSignInAt) : !user.invitation && t('tokens.never')}{' '}
          {user.invitation && isCurrent(user) && <InvitationBadge invitation={user.invitation} />}
        </>
      ),
    },
    {
      cell: (user) => (
        <Button
          isSmall
          onlyLooks
          aria-label={t('users.manageNamed', { name: nameOf(user) })}
          onClick={() => onManage(user)}
        >
          {t('users.manage')}
        </Button>
      ),
    },
  ];
}

export default function UsersPage(): ReactNode {
  const t = useStaffTexts();
  const admin = useAdminTexts();
  const { page, get, choice } = useListParams();
  const [openId, open] = useOpenItem();
  const show = { isStaffOnly: get('show') === 'staff', isInvitedOnly: get('show') === 'invited' };
  const query = useUsersQuery({ variables: { ...page, ...show, sort: choice('sort', SORTS) ?? 'name' } });
  const isSending = query[0].data?.users.nodes.some(({ invitation }) =>
    ['queued', 'sending'].includes(invitation?.delivery?.status ?? ''),
  );
  usePolling(query[1], isSending ? 3 : 60);
  return (
    <>
      <ListPage
        title={t('users.title')}
        description={t('users.description')}
        actions={
          <DialogButton variant="primary" dialog={(close) => <InviteDialog onClose={close} />}>
            <UserPlus className="size-5" /> {t('users.invite')}
          </DialogButton>
        }
        query={query}
        isSearchable
        filters={[
          {
            param: 'show',
            label: t('users.show'),
            choices: [
              { value: '', label: t('users.everyone') },
              { value: 'staff', label: t('users.staffOnly') },
              { value: 'invited', label: t('users.invitedOnly') },
            ],
          },
          {
            param: 'sort',
            label: admin('list.sort'),
            choices: SORTS.map((value) => ({ value, label: t(`users.sort.${value}`) })),
          },
        ]}
        empty={{ icon: Users, title: t('users.empty') }}
        columns={useColumns(({ id }) => open(id))}
      />
      {openId && <UserDialog key={openId} id={openId} onClose={() => open(null)} />}
    </>
  );
}
