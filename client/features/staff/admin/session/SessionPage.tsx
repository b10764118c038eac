import type { ReactNode } from 'react';
import { useAdminSessionExtendMutation, useAdminSessionSwitchRoleMutation } from '#generated/own-admin-session.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { useAction } from '#shared/api/use-action.ts';
import { DevicesCard } from '#shared/credentials/devices-card.tsx';
import { PasswordCard } from '#shared/credentials/password-form.tsx';
import { useFormat } from '#shared/format.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { PasskeysCard } from '#shared/two-factor/passkeys-card.tsx';
import { TwoFactorCard } from '#shared/two-factor/two-factor-card.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useStaffTexts } from '../texts.ts';
import { useScopeName } from '../use-scope-name.ts';

function SessionCard(): ReactNode {
  const t = useStaffTexts();
  const scopeName = useScopeName();
  const format = useFormat();
  const act = useAction();
  const { session, isSuper } = useAdmin();
  const [, switchRole] = useAdminSessionSwitchRoleMutation();
  const [, extend] = useAdminSessionExtendMutation();
  const roles = session.staffRoles.map(({ id, name }) => ({ value: id, label: name }));
  const isAtLimit = session.expiresAt === session.latestExpiry;
  return (
    <Card title={t('session.current')} description={session.name}>
      <div className="grid gap-5">
        <SelectField
          name="role"
          label={t('session.role')}
          problems={[]}
          value={session.activeRoleId}
          choices={[{ value: null, label: t('session.allRoles') }, ...roles]}
          onChange={(roleId) => void act(switchRole({ roleId }))}
        />
        <div>
          <p className="mb-1 font-semibold">{t('session.scopes')}</p>
          <p className="flex flex-wrap gap-1.5">
            {isSuper && <Badge tone="success">{t('session.superAdmin')}</Badge>}
            {session.scopes.map((scope) => (
              <Badge key={scope}>
                {session.readOnlyScopes.includes(scope)
                  ? t('session.viewOnly', { scope: scopeName(scope) })
                  : scopeName(scope)}
              </Badge>
            ))}
          </p>
        </div>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p>{t('session.ends', { when: format.instant(session.expiresAt) })}</p>
          {isAtLimit ? (
            <p className="text-soft">{t('session.atLimit')}</p>
          ) : (
            <Button isSmall onClick={() => void act(extend({}), t('session.extended'))}>
              {t('session.extend')}
            </Button>
          )}
        </div>
      </div>
    </Card>
  );
}

export default function SessionPage(): ReactNode {
  const t = useStaffTexts();
  return (
    <AdminPage title={t('session.title')} description={t('session.description')}>
      <div className="grid gap-5 xl:grid-cols-2">
        <SessionCard />
        <TwoFactorCard />
        <PasskeysCard />
        <PasswordCard />
        <DevicesCard />
      </div>
    </AdminPage>
  );
}
