import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'react-router-dom';
import {
  useOwnPlansQuery,
  useReadingPlanLeaveMutation,
  useReadingPlanMarkMutation,
  useReadingPlanQuery,
  useReadingPlanStartMutation,
  type ReadingPlanQuery,
} from '#generated/reading-plans.ts';
import { useAction } from '#shared/api/use-action.ts';
import { SavingTick } from '#shared/forms/saving-tick.tsx';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { PlanProgress } from '../plans/plan-progress.tsx';
import { usePlanTexts } from '../plans/texts.ts';

function Plan({ id, title, description, days }: NonNullable<ReadingPlanQuery['readingPlan']>): ReactNode {
  const t = usePlanTexts();
  const act = useAction();
  const { pathname } = useLocation();
  const isMember = useSession().status === 'member';
  const [{ data }] = useOwnPlansQuery({ pause: !isMember });
  const [{ fetching }, start] = useReadingPlanStartMutation();
  const [, mark] = useReadingPlanMarkMutation();
  const [, leave] = useReadingPlanLeaveMutation();
  const progress = isMember ? data?.viewer.readingProgress.find(({ plan }) => plan.id === id) : undefined;
  const length = t('days', { count: days.length });
  return (
    <>
      <PageHeader eyebrow={`${t('plan')} · ${length}`} title={title} description={description || length}>
        {!isMember && (
          <ButtonLink variant="primary" to={`/auth?next=${pathname}`}>
            {t('signIn')}
          </ButtonLink>
        )}
        {isMember && data && !progress && (
          <Button variant="primary" isBusy={fetching} onClick={() => void act(start({ id }))}>
            {t('start')}
          </Button>
        )}
      </PageHeader>
      <div className="shell pt-8 pb-20">
        {progress && (
          <div className="card mb-8 max-w-2xl">
            <PlanProgress {...progress} />
          </div>
        )}
        <ol className="gap-x-16 sm:columns-2 lg:columns-3">
          {days.map(({ number, passage }) => (
            <li
              key={number}
              className="border-line flex break-inside-avoid flex-wrap items-center gap-x-4 border-b py-2 *:first:min-w-[5.5rem]"
            >
              {progress ? (
                <SavingTick
                  label={t('day', { number })}
                  isOn={progress.daysRead.includes(number)}
                  save={(isRead) => mark({ id, day: number, isRead })}
                />
              ) : (
                <span className="eyebrow text-soft">{t('day', { number })}</span>
              )}
              <Link
                to={passage.path}
                className="tap font-display hover:text-accent text-xl underline decoration-current/30 decoration-1 underline-offset-4"
              >
                {passage.name}
              </Link>
            </li>
          ))}
        </ol>
        {progress && (
          <ConfirmButton
            isSmall
            className="mt-8"
            title={t('leaveTitle')}
            consequence={t('leaveConsequence')}
            confirmLabel={t('leave')}
            onConfirm={() => act(leave({ id }))}
          >
            {t('leave')}
          </ConfirmButton>
        )}
      </div>
    </>
  );
}

export default function ReadingPlanPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useReadingPlanQuery({ variables: { id } })} placeholder={<LoadingPage />}>
      {({ readingPlan }) => (readingPlan ? <Plan {...readingPlan} /> : <NotFoundPage />)}
    </Loaded>
  );
}
