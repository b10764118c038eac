import { HandHeart } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink, type Look } from '#shared/ui/button.tsx';
import { usePrayerTexts } from '../texts.ts';

const RequestDialog = lazy(() => import('./request-dialog.tsx'));

/** The open form is in the address, so that a guest who signs in comes straight back to it. */
export function AskButton({ groupId, ...look }: Look & { groupId?: string }): ReactNode {
  const t = usePrayerTexts();
  const { get, set, linkWith } = useListParams();
  const isMember = useSession().status === 'member';
  const isAsking = isMember && get('ask') === 'prayer';
  return (
    <>
      <ButtonLink
        {...look}
        replace={isMember}
        to={isMember ? linkWith({ ask: 'prayer' }) : `/auth?next=${encodeURIComponent('/prayer?ask=prayer')}`}
      >
        <HandHeart className="size-5" /> {t(isMember ? 'ask' : 'signInToAsk')}
      </ButtonLink>
      {isAsking && (
        <Suspense>
          <RequestDialog groupId={groupId} onClose={() => set({ ask: null })} />
        </Suspense>
      )}
    </>
  );
}
