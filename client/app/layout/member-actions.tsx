import { Compass, HeartHandshake, LayoutDashboard, LogOut, Settings, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { setTourActive } from '#features/tour/tour-state.ts';
import { confirmLeaving } from '#shared/routing/guarded-history.ts';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { DROPDOWN_ITEM } from '#shared/ui/dropdown.tsx';
import { useShellTexts } from '../texts.ts';

export function MemberActions({ unread }: { unread: ReactNode }): ReactNode {
  const t = useShellTexts();
  const common = useCommonTexts();
  const { viewer, signOut } = useSession();
  return (
    <>
      <Link to="/my" className={DROPDOWN_ITEM}>
        <HeartHandshake className="size-5" /> {t('page.my')} {unread}
      </Link>
      <Link to="/my/family" className={DROPDOWN_ITEM}>
        <Users className="size-5" /> {t('user.family')}
      </Link>
      <Link to="/settings" className={DROPDOWN_ITEM}>
        <Settings className="size-5" /> {t('user.settings')}
      </Link>
      {viewer?.isStaff && (
        <Link to="/admin" className={DROPDOWN_ITEM}>
          <LayoutDashboard className="size-5" /> {t('user.adminPortal')}
        </Link>
      )}
      <button type="button" className={DROPDOWN_ITEM} onClick={() => setTourActive(true)}>
        <Compass className="size-5" /> {t('user.restartTour')}
      </button>
      <button type="button" className={DROPDOWN_ITEM} onClick={() => confirmLeaving(() => void signOut())}>
        <LogOut className="size-5" /> {common('signOut')}
      </button>
    </>
  );
}
