import { Menu, Play, Search, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useHeldMenu } from '#features/tour/tour-state.ts';
import { Brand } from '#shared/church/brand.tsx';
import { formatPhone } from '#shared/format.ts';
import { Avatar } from '#shared/session/avatar.tsx';
import { useSession } from '#shared/session/session.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Modal } from '#shared/ui/dialog.tsx';
import { RetryNotice } from '#shared/ui/states.tsx';
import { MAIN_LINKS, MOBILE_MORE_LINKS, MOBILE_RESOURCE_LINKS, PAGES, type Destination } from '../navigation.ts';
import { useShellTexts } from '../texts.ts';
import { useMemberActions } from './user-menu.tsx';

const MENU_STOPS = [...MAIN_LINKS, ...MOBILE_RESOURCE_LINKS].flatMap(({ stop }) => stop ?? []);

/** The tour points at the Watch Live button, not at its link. */
function Links({ links, className = '' }: { links: Destination[]; className?: string }): ReactNode {
  const t = useShellTexts();
  return (
    <ul className={`grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-x-4 ${className}`}>
      {links.map(({ to, label, stop }) => (
        <li key={to}>
          <NavLink
            to={to}
            data-tour={stop === 'watch' ? undefined : stop}
            className="tap aria-[current=page]:text-gold w-full leading-tight"
          >
            {t(label)}
          </NavLink>
        </li>
      ))}
    </ul>
  );
}

function AccountCard(): ReactNode {
  const t = useShellTexts();
  const common = useCommonTexts();
  const { viewer, status, failure } = useSession();
  const actions = useMemberActions();
  if (failure) return <RetryNotice {...failure} title={common('accountNotLoaded')} />;
  if (!viewer) {
    return (
      <div className="grid gap-2">
        {status === 'guest' && <p className="text-soft text-center text-base">{t('user.guestMode')}</p>}
        <ButtonLink to="/auth">{t('user.memberLogin')}</ButtonLink>
        <ButtonLink to="/admin/login" variant="quiet" isSmall>
          {t('user.adminLogin')}
        </ButtonLink>
      </div>
    );
  }
  return (
    <div className="on-light bg-cream rounded-2xl p-2">
      <p className="flex items-center gap-3 p-2 text-base font-semibold">
        <Avatar person={viewer} /> {viewer.email ?? formatPhone(viewer.phone ?? '')}
      </p>
      {actions}
    </div>
  );
}

export function MobileMenu(): ReactNode {
  const t = useShellTexts();
  const common = useCommonTexts();
  const [isOpen, setOpen] = useState(false);
  const isOnTour = useHeldMenu() === 'compact';
  return (
    <>
      <button
        type="button"
        className="icon-button"
        aria-label={t('nav.menu')}
        aria-haspopup="dialog"
        data-tour="menu"
        data-tour-holds={MENU_STOPS.join(' ')}
        onClick={() => setOpen(true)}
      >
        <Menu />
      </button>
      {(isOpen || isOnTour) && (
        <Modal
          aria-label={t('nav.menu')}
          onClose={() => setOpen(false)}
          onClick={({ target }) => (target as Element).closest('a, button') && setOpen(false)}
          className="on-ink backdrop:bg-night/70 ml-auto h-dvh max-h-none w-full max-w-md overflow-y-auto px-5 pb-8"
        >
          <div className="flex min-h-17 items-center justify-between">
            <Brand />
            <button type="button" className="icon-button -mr-2" aria-label={common('close')}>
              <X />
            </button>
          </div>
          <NavLink to="/search" className="tap border-line text-soft mb-2 w-full rounded-[22px] border px-4">
            <Search className="size-5" /> {t('nav.search')}
          </NavLink>
          <nav aria-label={t('nav.main')} className="mb-5">
            <Links links={MAIN_LINKS} className="font-display gap-y-1 text-2xl" />
            <p className="eyebrow border-line mt-4 border-t pt-4">{t('nav.resources')}</p>
            <Links links={MOBILE_RESOURCE_LINKS} />
            <p className="eyebrow border-line mt-2 border-t pt-4">{t('nav.more')}</p>
            <Links links={MOBILE_MORE_LINKS} />
          </nav>
          <ButtonLink to={PAGES.watch.to} data-tour="watch" variant="primary" className="mb-3 w-full">
            <Play className="size-5" /> {t('page.watch')}
          </ButtonLink>
          <AccountCard />
        </Modal>
      )}
    </>
  );
}
