import type { ReactNode } from 'react';
import {
  useJobDiscardMutation,
  useJobRetryMutation,
  useRecentErrorsClearMutation,
  type TroublesQuery,
} from '#generated/health.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useHealthTexts } from './texts.ts';

export function FailedJobs({ jobs }: { jobs: TroublesQuery['failedJobs'] }): ReactNode {
  const t = useHealthTexts();
  const format = useFormat();
  const act = useAction();
  const [, retry] = useJobRetryMutation();
  const [, discard] = useJobDiscardMutation();
  return (
    <Card title={t('jobs.title')} description={t(jobs.length > 0 ? 'jobs.description' : 'jobs.none')}>
      <ul className="divide-line divide-y">
        {jobs.map(({ id, name, createdAt, attempts, nextAttemptAt, error }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3">
            <div className="min-w-0 flex-[1_1_18rem] leading-snug">
              <p className="font-semibold">
                {name} {!nextAttemptAt && <Badge tone="error">{t('jobs.gaveUp')}</Badge>}
              </p>
              <p lang="en">{error}</p>
              <p className="text-soft text-sm">
                {t('jobs.tried', { count: attempts, since: format.instant(createdAt) })}{' '}
                {nextAttemptAt && t('jobs.next', { when: format.instant(nextAttemptAt) })}
              </p>
            </div>
            <Button isSmall onClick={() => void act(retry({ id }), t('jobs.retried'))}>
              {t('jobs.retry')}
            </Button>
            <ConfirmButton
              isSmall
              variant="quiet"
              title={t('jobs.discardTitle')}
              consequence={t('jobs.discardConsequence', { name })}
              confirmLabel={t('jobs.discard')}
              onConfirm={() => act(discard({ id }))}
            >
              {t('jobs.discard')}
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function RecentErrors({ errors }: { errors: TroublesQuery['recentErrors'] }): ReactNode {
  const t = useHealthTexts();
  const format = useFormat();
  const act = useAction();
  const [, clear] = useRecentErrorsClearMutation();
  return (
    <Card title={t('errors.title')} description={t(errors.length > 0 ? 'errors.description' : 'errors.none')}>
      <ul className="divide-line divide-y">
        {errors.map(({ id, source, message, place, stack, requestId, count, lastSeenAt }) => (
          <li key={id}>
            <details>
              <summary className="min-h-11 py-3 leading-snug">
                <Badge>{t(`errors.${source}`)}</Badge> <span lang="en">{message}</span>
                <span className="text-soft block text-sm">
                  {[place, t('errors.seen', { count, when: format.instant(lastSeenAt) })].filter(Boolean).join(' · ')}
                </span>
              </summary>
              {requestId && <p className="text-sm">{t('errors.request', { id: requestId })}</p>}
              <pre lang="en" className="text-soft pb-3 text-xs whitespace-pre-wrap">
                {stack}
              </pre>
            </details>
          </li>
        ))}
      </ul>
      {errors.length > 0 && (
        <Button isSmall className="mt-3" onClick={() => void act(clear({}))}>
          {t('errors.clear')}
        </Button>
      )}
    </Card>
  );
}
