import type { ReactNode } from 'react';
import * as api from '#generated/users.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useCredentialTexts } from '#shared/credentials/texts.ts';
import { formatPhone } from '#shared/format.ts';
import { CheckboxGroup, EmailField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm, type Bound } from '#shared/forms/use-form.ts';
import { LANGUAGE_CHOICES, useLanguage } from '#shared/i18n/language.ts';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import en from '../locales/en.json';
import { useStaffTexts } from '../texts.ts';

const ROLES = Object.keys(en.roleHint satisfies Record<api.Role, string>) as api.Role[];

export const nameOf = ({ fullName, email, phone }: Pick<api.UserRowFragment, 'fullName' | 'email' | 'phone'>): string =>
  fullName ?? email ?? formatPhone(phone ?? '');

function RolesField(field: Bound<api.Role[]>): ReactNode {
  const t = useStaffTexts();
  const admin = useAdminTexts();
  const choices = ROLES.map((value) => ({ value, label: admin(`role.${value}`), hint: t(`roleHint.${value}`) }));
  return <CheckboxGroup {...field} label={t('users.roles')} choices={choices} />;
}

function useInvitationNotice(): string {
  const t = useStaffTexts();
  const credentials = useCredentialTexts();
  const { sendsEmail, printsMessages } = useChurch();
  if (sendsEmail) return t('users.invitationSent');
  return printsMessages ? credentials('notSent.email') : t('users.invitationNotSent');
}

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useStaffTexts();
  const common = useCommonTexts();
  const notice = useInvitationNotice();
  const { language } = useLanguage();
  const [, invite] = api.useUserInviteMutation();
  const form = useForm({
    initial: { email: '', fullName: '', language, roles: [] as api.Role[] },
    send: (input) => invite({ input }),
    onSuccess() {
      showToast({ title: notice });
      onClose();
    },
  });
  return (
    <FormDialog title={t('users.invite')} form={form} submitLabel={t('users.sendInvitation')} onClose={onClose}>
      <EmailField {...form.field('email')} autoComplete="off" data-first-focus />
      <TextField {...form.field('fullName')} label={common('fullName')} isOptional autoComplete="off" />
      <SelectField {...form.field('language')} label={common('language')} choices={LANGUAGE_CHOICES} />
      <RolesField {...form.field('roles')} />
    </FormDialog>
  );
}

interface UserProps {
  user: api.UserRowFragment;
  onClose: () => void;
}

/** The names of the user's API tokens that these roles would not cover, or '' if there are none. */
function useTokensAtRisk({ id, isDisabled }: api.UserRowFragment, roles: api.Role[]): string {
  const [{ data }] = api.useTokensAtRiskQuery({
    variables: { ownerId: id, roles },
    requestPolicy: 'network-only',
    pause: isDisabled,
  });
  const { nodes = [], totalCount = 0 } = data?.apiTokens ?? {};
  return [...nodes.map(({ name }) => name), ...(totalCount > nodes.length ? ['…'] : [])].join(', ');
}

function TokenWarning({ user, roles }: { user: api.UserRowFragment; roles: api.Role[] }): ReactNode {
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
  const notice = useInvitationNotice();
  const { can } = useAdmin();
  const { viewer } = useSession();
  const [, invite] = api.useUserInviteMutation();
  const [, disable] = api.useUserDisableMutation();
  const [, enable] = api.useUserEnableMutation();
  const [, resetTwoFactor] = api.useUserTwoFactorResetMutation();
  const tokens = useTokensAtRisk(user, []);
  const { id, email } = user;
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
      {email && !user.lastSignInAt && (
        <Button isSmall onClick={() => void act(invite({ input: { email, roles: [] } }), notice)}>
          {t('users.resend')}
        </Button>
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

export function UserDialog({ user, onClose }: UserProps): ReactNode {
  const [, setRoles] = api.useUserRolesSetMutation();
  return (
    <Editor
      isNarrow
      title={nameOf(user)}
      initial={{ roles: user.roles }}
      save={({ roles }) => setRoles({ id: user.id, roles, basedOn: user.roles })}
      onClose={onClose}
    >
      {({ field, values }) => (
        <>
          <RolesField {...field('roles')} />
          <TokenWarning user={user} roles={values.roles} />
          <AccountActions user={user} onClose={onClose} />
        </>
      )}
    </Editor>
  );
}
