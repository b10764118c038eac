import type { ReactNode } from 'react';
import { useStaffRolesQuery, type EditableRoleFragment } from '#generated/staff-roles.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { CheckboxGroup } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Loaded } from '#shared/ui/states.tsx';
import { useStaffTexts } from '../texts.ts';
import { useScopeName } from '../use-scope-name.ts';

/** What a role opens, from its scopes, so that it stays true when the role is edited. */
export function useRoleSummary(): (role: EditableRoleFragment) => string {
  const t = useStaffTexts();
  const scopeName = useScopeName();
  return ({ scopes, isReadOnly }) => {
    const list = scopes.map(scopeName).join(' · ');
    return isReadOnly ? t('roles.onlyLooksAt', { list }) : list;
  };
}

/** Offers the roles that the caller may give, and any that are already chosen. */
export function RolesField(field: Bound<string[]>): ReactNode {
  const t = useStaffTexts();
  const summaryOf = useRoleSummary();
  const { canChange } = useAdmin();
  return (
    <Loaded query={useStaffRolesQuery()}>
      {({ staffRoles }) => (
        <CheckboxGroup
          {...field}
          label={t('users.roles')}
          choices={staffRoles
            .filter(({ id, scopes }) => field.value.includes(id) || scopes.every(canChange))
            .map((role) => ({ value: role.id, label: role.name, hint: summaryOf(role) }))}
        />
      )}
    </Loaded>
  );
}
