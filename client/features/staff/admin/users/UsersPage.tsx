import { UserPlus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useUsersQuery, type UserRowFragment } from '#generated/users.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useStaffTexts } from '../texts.ts';
import { InviteDialog, nameOf, UserDialog } from './user-dialogs.tsx';

const SORTS = ['name', 'newest', 'lastSignIn'] as const;

function useColumns(onManage: (user: UserRowFragment) => void): Column<UserRowFragment>[] {
  const t = useStaffTexts();
  const admin = useAdminTexts();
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
      cell: ({ roles, isDisabled, hasTwoFactor }) => (
        <>
          {roles.map((role) => admin(`role.${role}`)).join(', ') || t('users.member')}{' '}
          {hasTwoFactor && <Badge tone="success">{t('twoFactor.title')}</Badge>}{' '}
          {isDisabled && <Badge tone="error">{t('users.disabled')}</Badge>}
        </>
      ),
    },
    {
      title: t('users.lastSignIn'),
      cell: ({ lastSignInAt }) => (lastSignInAt ? format.instant(lastSignInAt) : <Badge>{t('users.invited')}</Badge>),
    },
    {
      cell: (user) => (
        <Button isSmall aria-label={t('users.manageNamed', { name: nameOf(user) })} onClick={() => onManage(user)}>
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
  const [open, setOpen] = useState<UserRowFragment | 'invitation'>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <ListPage
        title={t('users.title')}
        description={t('users.description')}
        actions={
          <Button variant="primary" onClick={() => setOpen('invitation')}>
            <UserPlus className="size-5" /> {t('users.invite')}
          </Button>
        }
        query={useUsersQuery({
          variables: { ...page, sort: choice('sort', SORTS) ?? 'name', isStaffOnly: get('show') === 'staff' },
        })}
        isSearchable
        filters={[
          {
            param: 'show',
            label: t('users.show'),
            choices: [
              { value: '', label: t('users.everyone') },
              { value: 'staff', label: t('users.staffOnly') },
            ],
          },
          {
            param: 'sort',
            label: admin('list.sort'),
            choices: SORTS.map((value) => ({ value, label: t(`users.sort.${value}`) })),
          },
        ]}
        empty={{ icon: Users, title: t('users.empty') }}
        columns={useColumns(setOpen)}
      />
      {open === 'invitation' ? <InviteDialog onClose={close} /> : open && <UserDialog user={open} onClose={close} />}
    </>
  );
}
