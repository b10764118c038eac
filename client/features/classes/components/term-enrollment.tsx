import { lazy, Suspense, useState, type ReactNode } from 'react';
import {
  useClassEnrollMutation,
  useOwnClassTermsQuery,
  type OwnClassTermsQuery,
  type TermFragment,
} from '#generated/classes.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useSession } from '#shared/session/session.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useWaitlistTexts } from '#shared/waitlist/texts.ts';
import { useClassTexts } from '../texts.ts';

const GuestDialog = lazy(() => import('./guest-dialog.tsx'));

export const MY_CLASS = '/kingdom-builders-class/my-class';

export function useOwnEnrollments(): OwnClassTermsQuery['viewer']['classEnrollments'] {
  const isMember = useSession().status === 'member';
  const [{ data }] = useOwnClassTermsQuery({ pause: !isMember });
  return (isMember && data?.viewer.classEnrollments) || [];
}

export function TermEnrollment({ term }: { term: TermFragment }): ReactNode {
  const t = useClassTexts();
  const waitlist = useWaitlistTexts();
  const act = useAction();
  const { status } = useSession();
  const [{ fetching }, enroll] = useClassEnrollMutation();
  const [isAsking, setAsking] = useState(false);
  const { id, placesLeft, meetings } = term;
  const own = useOwnEnrollments().find((each) => each.term.id === id);
  const joinsWaitlist = placesLeft === 0;
  if (own) {
    return (
      <div className="grid grid-cols-1 justify-items-start gap-3">
        <Notice tone={own.waitlistPlace ? 'info' : 'success'} role="status">
          {own.waitlistPlace
            ? `${waitlist('place', { place: own.waitlistPlace })} ${waitlist('promise')}`
            : t('enrolled')}
        </Notice>
        <ButtonLink to={MY_CLASS} variant="primary">
          {t(own.waitlistPlace ? 'own.title' : 'toMaterials')}
        </ButtonLink>
      </div>
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
      {joinsWaitlist && <p className="w-full">{t('full')}</p>}
      <Button
        variant="primary"
        disabled={status === 'loading'}
        isBusy={fetching}
        onClick={() => (status === 'member' ? void act(enroll({ termId: id, joinsWaitlist })) : setAsking(true))}
      >
        {joinsWaitlist ? waitlist('join') : t('enroll')}
      </Button>
      {placesLeft ? <span className="text-soft text-base">{t('placesLeft', { count: placesLeft })}</span> : null}
      {!joinsWaitlist && meetings.some(({ isOver, isCancelled }) => isOver && !isCancelled) && (
        <p className="text-soft w-full text-base">{t('underWay')}</p>
      )}
      {isAsking && (
        <Suspense>
          <GuestDialog term={term} onClose={() => setAsking(false)} />
        </Suspense>
      )}
    </div>
  );
}
