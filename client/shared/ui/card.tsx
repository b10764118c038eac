import { useId, type ReactNode } from 'react';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';

/** One titled part of a settings or admin page. */
export function Card({
  id,
  title,
  description,
  children,
}: {
  id?: string;
  title: string;
  description?: string;
  children: ReactNode;
}): ReactNode {
  const titleId = useId();
  return (
    <section id={id} aria-labelledby={titleId} className="card min-w-0">
      <h2 id={titleId} className="card-title">
        {title}
      </h2>
      {description && <p className="text-soft measure mt-1 text-base">{description}</p>}
      <div className="card-body">
        <ErrorBoundary level="section">{children}</ErrorBoundary>
      </div>
    </section>
  );
}
