import type { ReactNode } from 'react';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Skeleton } from '#shared/ui/states.tsx';

interface Props {
  title: string;
  description: string;
  children: (token: string | null) => ReactNode;
}

/** The server never sees a link's token, which is in the fragment, so the card fills in the browser. */
export function LinkPage({ title, description, children }: Props): ReactNode {
  const token = useLinkToken();
  return (
    <>
      <PageHeader isUnlisted title={title} description={description} />
      <div className="shell min-h-96 pb-20">
        <div className="card relative -mt-4 max-w-2xl rounded-3xl max-sm:-mx-2 md:-mt-16">
          {token !== undefined ? children(token || null) : <Skeleton count={4} />}
        </div>
      </div>
    </>
  );
}
