import { useState, type ReactNode } from 'react';
import * as api from '#generated/users.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { useLastKnown } from '#shared/admin/use-open-item.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatPhone } from '#shared/format.ts';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useStaffTexts } from '../texts.ts';
import { InvitationNotice, InviteDialog, isCurrent } from './invitation.tsx';
import { RolesField } from './roles-field.tsx';

export const nameOf = ({ fullName, email, phone }: Pick<api.UserRowFragment, 'fullName' | 'email' | 'phone'>): string =>
  fullName ?? email ?? formatPhone(phone ?? '');

interface UserProps {
  user: api.UserRowFragment;
  onClose: () => void;
}

/** The names of the user's API tokens that these roles would not cover, or '' if there are none. */
function useTokensAtRisk({ id, isDisabled }: api.UserRowFragment, roles: string[]): string {
  const [{ data }] = api.useTokensAtRiskQuery({
    variables: { ownerId: id, roles },
    requestPolicy: 'network-only',
    pause: isDisabled,
  });
  const { nodes = [], totalCount = 0 } = data?.apiTokens ?? {};
  return [...nodes.map(({ name }) => name), ...(totalCount > nodes.length ? ['…'] : [])].join(', ');
}

function TokenWarning({ user, roles }: { user: api.UserRowFragment; roles: string[] }): ReactNode {
  const t = useStaffTexts();
  const tokens = useTokensAtRisk(user, roles);
  return (
    <div role="status" className="empty:hidden">
      {tokens && (
        <Notice>
          <p>{t('users.tokensNarrow', { tokens })}</p>
          <ButtonLink isSmall className="mt-3" to="/admin/users/tokens">
            {t('users.seeTokens')}
          </ButtonLink>
        </Notice>
      )}
    </div>
  );
}

function AccountActions({ user, onClose }: UserProps): ReactNode {
  const t = useStaffTexts();
  const common = useCommonTexts();
  const act = useAction();
  const { can } = useAdmin();
  const { viewer } = useSession();
  const [, disable] = api.useUserDisableMutation();
  const [, enable] = api.useUserEnableMutation();
  const [, resetTwoFactor] = api.useUserTwoFactorResetMutation();
  const tokens = useTokensAtRisk(user, []);
  const { id } = user;
  const name = nameOf(user);
  const closeIfDone = (payload: unknown): void => void (payload && onClose());
  const confirming = (label: string): { title: string; confirmLabel: string; children: string } => ({
    title: label,
    confirmLabel: label,
    children: label,
  });
  return (
    <div className="border-line flex flex-wrap gap-2 border-y py-4">
      {can('admin:audit') && (
        <ButtonLink isSmall to={`/admin/audit?user=${id}`}>
          {t('users.seeChanges')}
        </ButtonLink>
      )}
      {user.hasTwoFactor && id !== viewer?.id && (
        <ConfirmButton
          isSmall
          {...confirming(t('users.resetTwoFactor'))}
          consequence={t('users.resetConsequence', { name })}
          onConfirm={() => act(resetTwoFactor({ id }), common('saved')).then(closeIfDone)}
        />
      )}
      {user.isDisabled ? (
        <Button isSmall onClick={() => void act(enable({ id }), common('saved')).then(closeIfDone)}>
          {t('users.enable')}
        </Button>
      ) : (
        <ConfirmButton
          isSmall
          className="text-danger"
          {...confirming(t('users.disable'))}
          consequence={t('users.disableConsequence', { name }) + (tokens && ` ${t('users.tokensStop', { tokens })}`)}
          onConfirm={() => act(disable({ id }), common('saved')).then(closeIfDone)}
        />
      )}
    </div>
  );
}

function UserEditor({ user, onCorrect, onClose }: UserProps & { onCorrect: () => void }): ReactNode {
  const [, changeRoles] = api.useUserRolesChangeMutation();
  // Only what differs from these is sent, so another administrator's change stays.
  const [opened] = useState(user.staffRoles.map(({ id }) => id));
  const without = (roles: string[], others: string[]): string[] => roles.filter((role) => !others.includes(role));
  return (
    <Editor
      isNarrow
      title={nameOf(user)}
      initial={{ roles: opened }}
      save={({ roles }) => changeRoles({ id: user.id, give: without(roles, opened), take: without(opened, roles) })}
      onClose={onClose}
    >
      {({ field, values }) => (
        <>
          {user.invitation && isCurrent(user) && (
            <InvitationNotice {...{ user, onCorrect, onClose }} invitation={user.invitation} />
          )}
          <RolesField {...field('roles')} />
          <TokenWarning user={user} roles={values.roles} />
          <AccountActions user={user} onClose={onClose} />
        </>
      )}
    </Editor>
  );
}

export function UserDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [{ data }] = api.useUserQuery({ variables: { id }, requestPolicy: 'network-only' });
  const user = useLastKnown(id, data?.user?.id === id ? data.user : undefined);
  const [mistaken, setMistaken] = useState<api.UserRowFragment>();
  if (mistaken) return <InviteDialog mistaken={mistaken} onClose={() => setMistaken(undefined)} />;
  // A corrected invitation may bring other roles, so the form starts afresh.
  return (
    user && (
      <UserEditor key={user.invitation?.roleIds.join()} {...{ user, onClose }} onCorrect={() => setMistaken(user)} />
    )
  );
}
