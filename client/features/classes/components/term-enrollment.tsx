import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useClassEnrollMutation, useOwnClassTermsQuery, type TermFragment } from '#generated/classes.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useSession } from '#shared/session/session.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useClassTexts } from '../texts.ts';

const GuestDialog = lazy(() => import('./guest-dialog.tsx'));

export const MY_CLASS = '/kingdom-builders-class/my-class';

export function useOwnTermIds(): string[] {
  const isMember = useSession().status === 'member';
  const [{ data }] = useOwnClassTermsQuery({ pause: !isMember });
  return (isMember && data?.viewer.classEnrollments.map(({ term }) => term.id)) || [];
}

export function TermEnrollment({ term }: { term: TermFragment }): ReactNode {
  const t = useClassTexts();
  const act = useAction();
  const { status } = useSession();
  const [{ fetching }, enroll] = useClassEnrollMutation();
  const [isAsking, setAsking] = useState(false);
  const { id, placesLeft, meetings } = term;
  if (useOwnTermIds().includes(id)) {
    return (
      <div className="grid grid-cols-1 justify-items-start gap-3">
        <Notice tone="success" role="status">
          {t('enrolled')}
        </Notice>
        <ButtonLink to={MY_CLASS} variant="primary">
          {t('toMaterials')}
        </ButtonLink>
      </div>
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
      {placesLeft === 0 ? (
        <Notice>{t('full')}</Notice>
      ) : (
        <>
          <Button
            variant="primary"
            disabled={status === 'loading'}
            isBusy={fetching}
            onClick={() => (status === 'member' ? void act(enroll({ termId: id })) : setAsking(true))}
          >
            {t('enroll')}
          </Button>
          {placesLeft !== null && <span className="text-soft text-base">{t('placesLeft', { count: placesLeft })}</span>}
          {meetings.some(({ isOver, isCancelled }) => isOver && !isCancelled) && (
            <p className="text-soft w-full text-base">{t('underWay')}</p>
          )}
        </>
      )}
      {isAsking && (
        <Suspense>
          <GuestDialog term={term} onClose={() => setAsking(false)} />
        </Suspense>
      )}
    </div>
  );
}
