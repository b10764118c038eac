import { CircleUserRound, Compass, HeartHandshake, LayoutDashboard, LogOut, Settings } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { setTourActive } from '#features/tour/tour-state.ts';
import { formatPhone } from '#shared/format.ts';
import { useHistoryState } from '#shared/routing/use-history-state.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dropdown, DROPDOWN_ITEM } from '#shared/ui/dropdown.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { useShellTexts } from '../texts.ts';

/** The sign-in page stands in for the dialog when its code is gone, as it is after a release. */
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

export function MemberActions(): ReactNode {
  const t = useShellTexts();
  const common = useCommonTexts();
  const { viewer, signOut } = useSession();
  return (
    <>
      <Link to="/my" className={DROPDOWN_ITEM}>
        <HeartHandshake className="size-5" /> {t('page.my')} <UnreadNotices className="ml-auto" />
      </Link>
      <Link to="/settings" className={DROPDOWN_ITEM}>
        <Settings className="size-5" /> {t('user.settings')}
      </Link>
      {Boolean(viewer?.roles.length) && (
        <Link to="/admin" className={DROPDOWN_ITEM}>
          <LayoutDashboard className="size-5" /> {t('user.adminPortal')}
        </Link>
      )}
      <button type="button" className={DROPDOWN_ITEM} onClick={() => setTourActive(true)}>
        <Compass className="size-5" /> {t('user.restartTour')}
      </button>
      <button type="button" className={DROPDOWN_ITEM} onClick={() => void signOut()}>
        <LogOut className="size-5" /> {common('signOut')}
      </button>
    </>
  );
}

export function UserMenu(): ReactNode {
  const t = useShellTexts();
  const common = useCommonTexts();
  const { viewer, status, failure } = useSession();
  const [isSigningIn, setSigningIn] = useHistoryState<boolean>('isSigningIn');
  const isHydrated = useHydrated();
  if (failure && !isSigningIn) return null;
  return (
    <div className="flex flex-none items-center gap-2">
      {viewer ? (
        <Dropdown
          className="icon-button relative flex items-center justify-center"
          aria-label={t('user.menu')}
          data-tour="profile"
          trigger={
            <>
              <Avatar person={viewer} />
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
          <MemberActions />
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
