import { Download } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useStatementRunsQuery } from '#generated/statements.ts';
import { useFormat } from '#shared/format.ts';
import { saveAdminFile } from '#shared/save-file.ts';
import { Button } from '#shared/ui/button.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useStatementAdminTexts } from './texts.ts';

function DownloadButton({ path, year }: { path: string; year: number }): ReactNode {
  const t = useStatementAdminTexts();
  const [isBusy, setBusy] = useState(false);
  async function download(): Promise<void> {
    setBusy(true);
    const isSaved = await saveAdminFile(path, `${t('run.fileName', { year })}.pdf`);
    setBusy(false);
    if (!isSaved) showToast({ title: t('run.downloadFailed'), tone: 'destructive' });
  }
  return (
    <Button isSmall isBusy={isBusy} onClick={() => void download()}>
      {!isBusy && <Download className="size-5" />} {t('run.download')}
    </Button>
  );
}

/** The week's runs, followed while one is under way. `onEnded` is the moment to read the statements again. */
export function Runs({ year, onEnded }: { year: number; onEnded: () => void }): ReactNode {
  const t = useStatementAdminTexts();
  const format = useFormat();
  const [{ data }, refetch] = useStatementRunsQuery({ variables: { year } });
  const runs = data?.statementRuns ?? [];
  const isRunning = runs.some(({ status }) => status === 'running');
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => refetch({ requestPolicy: 'network-only' }), 1000);
    return () => clearInterval(timer);
  }, [isRunning, refetch]);

  // By id, since a short run can be over before it is first seen.
  const lastEnded = data && (runs.find(({ status }) => status !== 'running')?.id ?? null);
  const seen = useRef(lastEnded);
  const reportEnd = useEffectEvent(onEnded);
  useEffect(() => {
    if (lastEnded === undefined) return;
    if (seen.current !== undefined && seen.current !== lastEnded) reportEnd();
    seen.current = lastEnded;
  }, [lastEnded]);

  if (runs.length === 0) return null;
  return (
    <ul aria-label={t('run.title')} className="border-line divide-line divide-y rounded-2xl border bg-white">
      {runs.map(({ id, createdAt, way, status, done, total, filePath }) => (
        <li key={id} className="px-4 py-3">
          {status === 'running' ? (
            <ProgressBar label={t(`run.${way}.running`, { done, total })} fraction={done / total} />
          ) : (
            <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
              <div role="status" className="min-w-0">
                <p className={`font-semibold ${status === 'failed' ? 'text-danger' : ''}`}>
                  {t(`run.${way}.${status}`, { count: done, total })}
                </p>
                <p className="text-soft text-sm">{format.instant(createdAt)}</p>
              </div>
              {filePath && <DownloadButton path={filePath} year={year} />}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
