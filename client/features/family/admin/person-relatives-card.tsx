import type { ReactNode } from 'react';
import {
  useAdminRelativeEndMutation,
  useAdminRelativeInviteMutation,
  useAdminRelativesQuery,
} from '#generated/admin-family.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { CheckboxField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Card } from '#shared/ui/card.tsx';
import { DialogButton } from '#shared/ui/dialog-button.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { RelativeFields, RelativeList } from '../relatives/relative-parts.tsx';
import { useRelativeTexts } from '../relatives/texts.ts';
import { useFamilyAdminTexts } from './texts.ts';

function InviteDialog({ personId, onClose }: { personId: string; onClose: () => void }): ReactNode {
  const t = useFamilyAdminTexts();
  const relative = useRelativeTexts();
  const [, invite] = useAdminRelativeInviteMutation();
  const form = useForm({
    initial: { name: '', address: '', isPresent: false },
    send: ({ isPresent, ...input }) => invite({ personId, input, isPresent }),
    onSuccess(_, { name }): void {
      showToast({ title: relative('invited', { name }) });
      onClose();
    },
  });
  return (
    <FormDialog title={relative('invite')} submitLabel={relative('send')} {...{ form, onClose }}>
      <RelativeFields field={form.field} />
      <CheckboxField {...form.field('isPresent')} label={t('relatives.isPresent')} />
    </FormDialog>
  );
}

export default function PersonRelativesCard({ personId }: { personId: string }): ReactNode {
  const t = useFamilyAdminTexts();
  const relative = useRelativeTexts();
  const mayName = useAdmin().can('admin:events');
  const [, end] = useAdminRelativeEndMutation();
  const query = useAdminRelativesQuery({ variables: { personId } });
  const { person, adminRelatives: named } = query[0].data ?? {};
  if (person && named?.length === 0 && (person.isChild || person.isOrganization || person.status === 'deceased'))
    return null;
  return (
    <Card title={t('relatives.title')} description={t('relatives.description')}>
      <Loaded query={query}>
        {({ adminRelatives }) => (
          <>
            {adminRelatives.length === 0 && <p className="text-soft">{t('relatives.none')}</p>}
            <RelativeList relatives={adminRelatives} end={end} />
            {mayName && (
              <DialogButton isSmall className="mt-3" dialog={(onClose) => <InviteDialog {...{ personId, onClose }} />}>
                {relative('invite')}
              </DialogButton>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
