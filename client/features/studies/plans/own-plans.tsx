import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnPlansQuery } from '#generated/reading-plans.ts';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { PlanProgress } from './plan-progress.tsx';

export default function OwnPlans({ className, empty }: { className: string; empty?: ReactNode }): ReactNode {
  return (
    <Loaded query={useOwnPlansQuery()} placeholder={<Skeleton count={1} />}>
      {({ viewer: { readingProgress } }) =>
        readingProgress.length === 0
          ? empty
          : readingProgress.map((progress) => (
              <div key={progress.plan.id} className={className}>
                <h3 className="mb-1 text-xl">
                  <Link to={progress.plan.path} className="tap hover:underline">
                    {progress.plan.title}
                  </Link>
                </h3>
                <PlanProgress {...progress} />
              </div>
            ))
      }
    </Loaded>
  );
}
