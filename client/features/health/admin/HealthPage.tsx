import { DatabaseBackup, RefreshCw } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useBackupStartMutation, useHealthQuery, useTroublesQuery } from '#generated/health.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { Button } from '#shared/ui/button.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { ProbeList } from './probe-list.tsx';
import { useHealthTexts } from './texts.ts';
import { FailedJobs, RecentErrors } from './troubles.tsx';

const AFRESH = { requestPolicy: 'network-only' } as const;

export default function HealthPage(): ReactNode {
  const t = useHealthTexts();
  const act = useAction();
  const [, startBackup] = useBackupStartMutation();
  const probes = useHealthQuery();
  const troubles = useTroublesQuery();
  const [[{ fetching, stale }, probeAgain], [{ data }, lookAgain]] = [probes, troubles];
  const isBackingUp = Boolean(data?.isBackingUp);
  usePolling(lookAgain, isBackingUp ? 2 : 30);
  useEffect(() => (isBackingUp ? () => probeAgain(AFRESH) : undefined), [isBackingUp, probeAgain]);
  const actions = (
    <>
      <Button
        onlyLooks
        isSmall
        isBusy={fetching || stale}
        onClick={() => [probeAgain, lookAgain].forEach((again) => again(AFRESH))}
      >
        {!fetching && !stale && <RefreshCw className="size-4.5" />} {t('checkAgain')}
      </Button>
      <Button isSmall isBusy={isBackingUp} onClick={() => void act(startBackup({}), t('backupStarted'))}>
        {!isBackingUp && <DatabaseBackup className="size-4.5" />} {t(isBackingUp ? 'backingUp' : 'backUp')}
      </Button>
    </>
  );
  return (
    <AdminPage title={t('title')} description={t('description')} actions={actions}>
      <Loaded query={probes} placeholder={<Skeleton count={6} shape="h-11" />}>
        {({ health }) => <ProbeList probes={health} />}
      </Loaded>
      <Loaded query={troubles}>
        {({ failedJobs, recentErrors }) => (
          <>
            <FailedJobs jobs={failedJobs} />
            <RecentErrors errors={recentErrors} />
          </>
        )}
      </Loaded>
    </AdminPage>
  );
}
