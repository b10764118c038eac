import { ScanLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { rosterPath } from './list-parts.tsx';
import { DatesList } from './roster/dates-list.tsx';
import { useEventAdminTexts } from './texts.ts';

export default function RegistrationsPage(): ReactNode {
  const t = useEventAdminTexts();
  const checkIn = (
    <ForChanges>
      <ButtonLink to="/admin/event-registrations/check-in">
        <ScanLine className="size-5" /> {t('door.title')}
      </ButtonLink>
    </ForChanges>
  );
  return (
    <AdminPage title={t('registrations.title')} description={t('registrations.description')} actions={checkIn}>
      <DatesList pathOf={rosterPath} />
    </AdminPage>
  );
}
