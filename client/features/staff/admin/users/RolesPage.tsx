import type { ReactNode } from 'react';
import * as api from '#generated/staff-roles.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { CheckboxField, CheckboxGroup } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { Loaded } from '#shared/ui/states.tsx';
import { useStaffTexts } from '../texts.ts';
import { scopeKey, useScopeName } from '../use-scope-name.ts';
import { useRoleSummary } from './roles-field.tsx';

const NEVER_CHOSEN = ['admin:*', 'admin:portal'];

function ScopesField(field: Bound<string[]>): ReactNode {
  const t = useStaffTexts();
  const scopeName = useScopeName();
  const { canChange } = useAdmin();
  return (
    <Loaded query={api.useScopesQuery()}>
      {({ scopes }) => (
        <CheckboxGroup
          {...field}
          label={t('roles.scopes')}
          choices={scopes
            .filter((scope) => !NEVER_CHOSEN.includes(scope) && (canChange(scope) || field.value.includes(scope)))
            .map((value) => ({ value, label: scopeName(value), hint: t(`scopeHint.${scopeKey(value)}`) }))}
        />
      )}
    </Loaded>
  );
}

function RoleEditor({ item, onClose }: EditorProps<api.EditableRoleFragment>): ReactNode {
  const t = useStaffTexts();
  const { canChange } = useAdmin();
  const remove = api.useStaffRoleDeleteMutation();
  const count = item?.holderCount ?? 0;
  const isBeyond = item !== undefined && !item.scopes.every(canChange);
  return (
    <ReadOnly value={isBeyond || !canChange('admin:users')}>
      <Editor
        {...{ item, onClose }}
        title={item?.name ?? t('roles.add')}
        create={api.useStaffRoleCreateMutation()}
        update={api.useStaffRoleUpdateMutation()}
        deletion={
          item?.isReady
            ? undefined
            : { remove, consequence: count ? t('roles.deleteHeld', { count }) : t('roles.deleteUnheld') }
        }
        initial={{
          name: bothLanguages(item?.nameTranslation),
          isReadOnly: item?.isReadOnly ?? false,
          scopes: item?.scopes ?? [],
        }}
      >
        {({ field }) => (
          <>
            {isBeyond && <Notice>{t('roles.beyond')}</Notice>}
            <TranslatedField {...field('name')} label={t('users.name')} />
            {item?.id === 'admin' ? (
              <Notice>{t('roles.administrator')}</Notice>
            ) : (
              <>
                {count > 0 && !isBeyond && <Notice>{t('roles.affects', { count })}</Notice>}
                <CheckboxField {...field('isReadOnly')} label={t('log.readOnly')} hint={t('roles.readOnlyHint')} />
                <ScopesField {...field('scopes')} />
              </>
            )}
          </>
        )}
      </Editor>
    </ReadOnly>
  );
}

export default function RolesPage(): ReactNode {
  const t = useStaffTexts();
  const summaryOf = useRoleSummary();
  return (
    <ListPage
      title={t('users.roles')}
      description={t('roles.description')}
      add={t('roles.add')}
      query={api.useStaffRolesQuery()}
      columns={[
        {
          title: t('users.name'),
          cell: (role) => (
            <>
              <strong className="block font-semibold">{role.name}</strong>
              <span className="text-soft text-sm">{summaryOf(role)}</span>
            </>
          ),
        },
        { title: t('roles.holders'), cell: ({ holderCount }) => holderCount },
      ]}
      editor={RoleEditor}
    />
  );
}
