import { CircleUserRound } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { formatPhone } from '#shared/format.ts';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dropdown } from '#shared/ui/dropdown.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { useOptionalCode } from '#shared/use-optional-code.ts';
import { useShellTexts } from '../texts.ts';

/** Falls back to the sign-in page when the dialog's chunk fails to load, as after a release. */
function OpenAuthPage(): ReactNode {
  useEffect(() => location.assign(`/auth?next=${encodeURIComponent(location.pathname)}`), []);
  return null;
}

const AuthDialog = lazy(() =>
  import('#features/auth/components/auth-dialog.tsx').catch(() => ({ default: OpenAuthPage })),
);

const NoticeCount = lazy(() =>
  import('#features/notices/components/unread-notices.tsx').catch(() => ({ default: (): ReactNode => null })),
);

function UnreadNotices({ className }: { className: string }): ReactNode {
  return (
    <Suspense>
      <NoticeCount className={className} />
    </Suspense>
  );
}

const loadActions = (): Promise<typeof import('./member-actions.tsx')> => import('./member-actions.tsx');

/** Loaded only for members, and at once, so that the menu is complete when it opens. */
export function useMemberActions(): ReactNode {
  const code = useOptionalCode(loadActions, Boolean(useSession().sessionId));
  return code && <code.MemberActions unread={<UnreadNotices className="ml-auto" />} />;
}

export function UserMenu(): ReactNode {
  const t = useShellTexts();
  const common = useCommonTexts();
  const { viewer, status, failure } = useSession();
  const [isSigningIn, setSigningIn] = useHistoryState<boolean>('isSigningIn');
  const actions = useMemberActions();
  const isHydrated = useHydrated();
  if (failure && !isSigningIn) return null;
  return (
    <div className="flex flex-none items-center gap-2">
      {viewer ? (
        <Dropdown
          className="icon-button relative flex items-center justify-center"
          data-tour="profile"
          trigger={
            <>
              <span role="img" aria-label={t('user.menu')}>
                <Avatar person={viewer} />
              </span>
              <UnreadNotices className="absolute -top-0.5 -right-1" />
            </>
          }
        >
          <p className="border-line mb-1 border-b px-3 pt-1 pb-2 leading-snug font-semibold">
            {viewer.name}
            <span className="text-soft block text-sm font-normal">
              {viewer.email ?? formatPhone(viewer.phone ?? '')}
            </span>
          </p>
          {actions}
        </Dropdown>
      ) : (
        <>
          {status === 'guest' && (
            <span className="text-soft hidden w-min text-right text-sm leading-none [overflow-wrap:normal] @min-[40rem]:block">
              {t('user.guestMode')}
            </span>
          )}
          <Button
            isSmall
            disabled={status === 'loading'}
            className="disabled:opacity-100 @max-[40rem]:hidden"
            onClick={() => setSigningIn(true)}
          >
            <CircleUserRound className="size-5" /> {common('signIn')}
          </Button>
        </>
      )}
      {isHydrated && isSigningIn && (
        <Suspense>
          <AuthDialog onClose={() => setSigningIn(false)} />
        </Suspense>
      )}
    </div>
  );
}
