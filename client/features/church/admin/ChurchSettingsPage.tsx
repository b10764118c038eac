import type { ReactNode } from 'react';
import {
  useChurchSettingsQuery,
  useChurchUpdateMutation,
  type ChurchSettingsFragment,
} from '#generated/church-settings.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { DetailsCards, detailsOf, servicesOf } from './church-fields.tsx';
import { LogoCard } from './logo-card.tsx';
import { ServiceTimesField } from './service-times-field.tsx';
import { useChurchAdminTexts } from './texts.ts';

function SettingsForm({ church }: { church: ChurchSettingsFragment }): ReactNode {
  const t = useChurchAdminTexts();
  const common = useCommonTexts();
  const [, update] = useChurchUpdateMutation();
  const form = useForm({
    initial: { ...detailsOf(church), serviceTimes: servicesOf(church) },
    version: church.version,
    send: (input, version) => update({ input, version }),
    onSuccess: () => showToast({ title: common('saved') }),
  });
  return (
    <Form form={form}>
      <DetailsCards field={form.field} />
      <Card title={t('services.title')}>
        <ServiceTimesField {...form.field('serviceTimes')} />
      </Card>
      <LogoCard logo={church.logo} />
      <div className="save-bar">
        <SubmitButton form={form}>{common('save')}</SubmitButton>
      </div>
      {form.isDirty && <UnsavedWarning />}
    </Form>
  );
}

export default function ChurchSettingsPage(): ReactNode {
  const t = useChurchAdminTexts();
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <Loaded query={useChurchSettingsQuery({ requestPolicy: 'network-only' })}>
        {({ church }) => <SettingsForm church={church} />}
      </Loaded>
    </AdminPage>
  );
}
