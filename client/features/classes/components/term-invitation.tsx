import type { ReactNode } from 'react';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useClassTexts } from '../texts.ts';

/** Takes the place of the RSVP on a term's page in the calendar. */
export default function TermInvitation(): ReactNode {
  const t = useClassTexts();
  return (
    <div className="card">
      <h2 className="text-3xl">{t('title')}</h2>
      <p className="text-soft mt-2">{t('termsLead')}</p>
      <ButtonLink to="/kingdom-builders-class#terms" variant="primary" className="mt-5">
        {t('seeDates')}
      </ButtonLink>
    </div>
  );
}
