import { CloudAlert, LoaderCircle, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { CombinedError, UseQueryExecute, UseQueryState } from 'urql';
import { isTemporary } from '#shared/api/idempotency.ts';
import { useErrorMessage } from '#shared/api/outcome.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from './button.tsx';
import { Notice } from './notice.tsx';

function Spinner({ label, className }: { label: string; className: string }): ReactNode {
  return (
    <div
      role="status"
      aria-busy
      className={`text-soft grid place-content-center justify-items-center gap-3 ${className}`}
    >
      <LoaderCircle className="text-accent size-9 animate-spin" />
      {label}
    </div>
  );
}

export function LoadingScreen({ className = 'min-h-dvh' }: { className?: string }): ReactNode {
  return <Spinner label={useCommonTexts()('loading')} className={className} />;
}

export function LoadingPage(): ReactNode {
  return <Spinner label={useCommonTexts()('loadingPage')} className="min-h-[80dvh]" />;
}

export function Skeleton({
  count = 3,
  shape = 'h-14',
  className = 'grid gap-3',
}: {
  count?: number;
  shape?: string;
  className?: string;
}): ReactNode {
  const t = useCommonTexts();
  return (
    <div role="status" aria-busy aria-label={t('loading')} className={className}>
      {Array.from({ length: count }, (_, index) => (
        <div key={index} className={`skeleton ${shape}`} />
      ))}
    </div>
  );
}

interface MessageProps {
  icon: LucideIcon;
  title: string;
  /** What goes here, and how to add it. */
  description?: string;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, children }: MessageProps): ReactNode {
  return (
    <div className="grid justify-items-center gap-2 px-4 py-12 text-center">
      <span className="arch border-line text-accent mb-2 grid h-20 w-16 place-items-center border pt-2">
        <Icon className="size-7" />
      </span>
      <p className="font-display text-xl">{title}</p>
      {description && <p className="text-soft max-w-[48ch]">{description}</p>}
      {children && <div className="mt-3 flex flex-wrap justify-center gap-3">{children}</div>}
    </div>
  );
}

interface ErrorProps {
  error: CombinedError;
  onRetry: UseQueryExecute;
  title?: string;
}

export function ErrorState({ error, onRetry, title }: ErrorProps): ReactNode {
  const t = useCommonTexts();
  const message = useErrorMessage('errorOccurred')(error);
  return (
    <div role="alert">
      <EmptyState icon={CloudAlert} title={title ?? t('couldNotLoad')} description={message}>
        <Button onlyLooks onClick={() => onRetry({ requestPolicy: 'network-only' })}>
          {t('retry')}
        </Button>
      </EmptyState>
    </div>
  );
}

/** A failure that leaves the screen usable. */
export function RetryNotice({ error, onRetry, title, className }: ErrorProps & { className?: string }): ReactNode {
  const t = useCommonTexts();
  const message = useErrorMessage('errorOccurred')(error);
  return (
    <Notice tone="error" className={className}>
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <p className="flex-[1_1_16rem]">
          <strong>{title}</strong> {message}
        </p>
        <Button onlyLooks isSmall onClick={() => onRetry({ requestPolicy: 'network-only' })}>
          {t('retry')}
        </Button>
      </div>
    </Notice>
  );
}

/** What a generated query hook returns. */
export type Query<Data> = readonly [Pick<UseQueryState<Data>, 'data' | 'error' | 'fetching'>, UseQueryExecute];

interface LoadedProps<Data> {
  query: Query<Data>;
  placeholder?: ReactNode;
  errorTitle?: string;
  children: (data: Data) => ReactNode;
}

/** The loading and error states of a query, around what it shows once it has data. */
export function Loaded<Data>({
  query,
  placeholder = <Skeleton />,
  errorTitle,
  children,
}: LoadedProps<Data>): ReactNode {
  const t = useCommonTexts();
  const [{ data, error, fetching }, retry] = query;
  // Keeps the last data when a query with new variables fails too, such as a search typed while offline.
  const [kept, keep] = useState(data);
  const shown = data ?? (error && !isTemporary(error) ? undefined : kept);
  if (shown !== kept) keep(shown);
  if (!shown) return error && !fetching ? <ErrorState error={error} onRetry={retry} title={errorTitle} /> : placeholder;
  return (
    <>
      {error && isTemporary(error) && (
        <RetryNotice error={error} onRetry={retry} title={t('notUpdated')} className="my-3" />
      )}
      {children(shown)}
    </>
  );
}
