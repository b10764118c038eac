import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAskAgain } from '#shared/api/use-ask-again.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { EmptyState, Loaded, type Query } from '#shared/ui/states.tsx';
import type { ImportRun } from './layout.ts';
import { useImportingTexts } from './texts.ts';

const POLL_MS = 700;

interface Props<Run> {
  query: Query<unknown>;
  run: Run | null | undefined;
  /** Where another file is chosen. */
  listPath: string;
  review: ReactNode;
  result: (run: Run) => ReactNode;
}

function Stage<Run extends ImportRun>({ run, listPath, review, result }: Props<Run>): ReactNode {
  const t = useImportingTexts();
  if (!run) {
    return (
      <EmptyState icon={FileX} title={t('gone.title')} description={t('gone.description')}>
        <ButtonLink to={listPath}>{t('another')}</ButtonLink>
      </EmptyState>
    );
  }
  if (run.status === 'done' || run.status === 'undone') return result(run);
  if (run.status === 'running') {
    return (
      <div className="card">
        <ProgressBar label={t('running.label')} fraction={run.progress} />
        <p className="text-soft mt-3 text-base">{t('running.hint')}</p>
      </div>
    );
  }
  return (
    <>
      <Notice tone={run.status === 'failed' ? 'error' : 'info'}>
        {t(run.status === 'failed' ? 'failed' : 'notYet')}
      </Notice>
      {review}
    </>
  );
}

/** Follows one file from its preview through its progress to its result. */
export function ImportStage<Run extends ImportRun>(props: Props<Run>): ReactNode {
  useAskAgain(props.query, props.run?.status === 'running', POLL_MS);
  return <Loaded query={props.query}>{() => <Stage {...props} />}</Loaded>;
}

interface ResultProps {
  run: ImportRun;
  listPath: string;
  /** Leads to what was imported. */
  see: { to: string; label: string };
  undo: ReactNode;
  children: ReactNode;
}

export function ImportResult({ run, listPath, see, undo, children }: ResultProps): ReactNode {
  const t = useImportingTexts();
  return (
    <div className="card grid grid-cols-1 gap-5">
      <Notice tone="success" role="status">
        {t(run.status === 'undone' ? 'undone' : 'done')}
      </Notice>
      {children}
      <div className="flex flex-wrap gap-3">
        <ButtonLink isSmall variant="primary" to={see.to}>
          {see.label}
        </ButtonLink>
        <ButtonLink isSmall to={listPath}>
          {t('another')}
        </ButtonLink>
        {undo}
      </div>
    </div>
  );
}
