import type { ReactNode } from 'react';
import {
  useChurchSettingsQuery,
  useChurchUpdateMutation,
  type ChurchSettingsFragment,
} from '#generated/church-settings.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PageEditor } from '#shared/admin/editor.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { DetailsCards, detailsOf, servicesOf } from './church-fields.tsx';
import { LogoCard } from './logo-card.tsx';
import { ServiceTimesField } from './service-times-field.tsx';
import { useChurchAdminTexts } from './texts.ts';

function SettingsForm({ church }: { church: ChurchSettingsFragment }): ReactNode {
  const t = useChurchAdminTexts();
  return (
    <PageEditor
      item={church}
      update={useChurchUpdateMutation()}
      initial={{ ...detailsOf(church), serviceTimes: servicesOf(church) }}
    >
      {({ field }) => (
        <>
          <DetailsCards field={field} />
          <Card title={t('services.title')}>
            <ServiceTimesField {...field('serviceTimes')} />
          </Card>
          <LogoCard logo={church.logo} />
        </>
      )}
    </PageEditor>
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
