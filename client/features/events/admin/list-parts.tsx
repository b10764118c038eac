import { CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OfficeDateFragment, OfficeEventFragment } from '#generated/admin-events.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListSelect, ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useEventAdminTexts } from './texts.ts';

export const rosterPath = ({ id }: { id: string }): string => `/admin/event-registrations/${id}`;

/** Those who signed up stay in sight after the event stops asking for RSVPs. */
export function hasRoster(
  event: Pick<OfficeEventFragment, 'kind' | 'takesRsvps'>,
  { tally }: Pick<OfficeDateFragment, 'tally'>,
): boolean {
  return event.kind === 'ordinary' && (event.takesRsvps || tally.confirmed + tally.held + tally.waitlisted > 0);
}

export const checkInPath = ({ id }: { id: string }): string => `/admin/event-registrations/check-in?date=${id}`;

export function ComingOrPast(): ReactNode {
  const t = useEventAdminTexts();
  return (
    <ListToolbar>
      <ListSelect
        param="when"
        label={t('list.when')}
        choices={[
          { value: '', label: t('list.coming') },
          { value: 'past', label: t('list.past') },
        ]}
      />
    </ListToolbar>
  );
}

/** "12 of 80 coming · 3 waiting", in people. */
export function useHeadcount(): (
  tally: { confirmed: number; held: number; waitlisted: number },
  capacity: number | null,
) => string {
  const t = useEventAdminTexts();
  return ({ confirmed: count, held, waitlisted }, capacity) =>
    [
      capacity === null ? t('tally.coming', { count }) : t('tally.comingOf', { count, capacity }),
      held > 0 && t('tally.held', { count: held }),
      waitlisted > 0 && t('tally.waiting', { count: waitlisted }),
    ]
      .filter(Boolean)
      .join(' · ');
}

export function Missing({ back }: { back: string }): ReactNode {
  const t = useEventAdminTexts();
  return (
    <AdminPage title={t('missing.title')} description={t('missing.description')}>
      <EmptyState icon={CalendarX} title={t('missing.title')}>
        <ButtonLink to={back}>{t('missing.back')}</ButtonLink>
      </EmptyState>
    </AdminPage>
  );
}
