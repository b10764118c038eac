import { ChevronDown, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useHeldMenu } from '#features/tour/tour-state.ts';
import { Brand } from '#shared/church/brand.tsx';
import { LanguageToggle } from '#shared/session/language-toggle.tsx';
import { Dropdown, DROPDOWN_ITEM } from '#shared/ui/dropdown.tsx';
import { MAIN_LINKS, RESOURCE_LINKS } from '../navigation.ts';
import { useShellTexts } from '../texts.ts';
import { LiveMark } from './live-mark.tsx';
import { MobileMenu } from './mobile-menu.tsx';
import { UserMenu } from './user-menu.tsx';

const LINK = 'tap hover:text-gold aria-[current=page]:text-gold gap-1 px-2.5 text-base font-semibold whitespace-nowrap';

const RESOURCE_STOPS = RESOURCE_LINKS.flatMap(({ stop }) => stop ?? []);

/**
 * The breakpoint is in rem of the container, so enlarged text also gets the compact menu.
 * At 200% it takes two rows, and only the second stays on screen.
 */
export function Header(): ReactNode {
  const t = useShellTexts();
  const heldMenu = useHeldMenu();
  return (
    <header className="on-ink border-line @container sticky top-0 z-40 border-b max-[19rem]:-top-12">
      <div className="shell flex min-h-17 items-center @max-[19rem]:flex-wrap @max-[19rem]:pb-1 @min-[28rem]:gap-x-1">
        <div className="@container/brand flex min-h-12 min-w-0 flex-1 @max-[19rem]:basis-full">
          <Brand />
        </div>
        <nav
          aria-label={t('nav.main')}
          data-tour="navigation"
          className="mr-3 hidden flex-none items-center @min-[72rem]:flex"
        >
          {MAIN_LINKS.map(({ to, label, stop }) => (
            <NavLink key={to} to={to} data-tour={stop} className={LINK}>
              {t(label)}
            </NavLink>
          ))}
          <Dropdown
            data-tour-holds={RESOURCE_STOPS.join(' ')}
            isHeldOpen={heldMenu === 'resources'}
            className={LINK}
            trigger={
              <>
                {t('nav.resources')} <ChevronDown className="size-4" />
              </>
            }
          >
            {RESOURCE_LINKS.map(({ to, label, stop }) => (
              <NavLink key={to} to={to} data-tour={stop} className={DROPDOWN_ITEM}>
                {t(label)}
              </NavLink>
            ))}
          </Dropdown>
        </nav>
        <NavLink
          to="/search"
          aria-label={t('nav.search')}
          className="icon-button aria-[current=page]:text-gold @max-[28rem]:hidden"
        >
          <Search className="size-5" />
        </NavLink>
        <div className="flex flex-none @max-[19rem]:mr-auto @max-[28rem]:*:px-1.5">
          <LanguageToggle />
        </div>
        <UserMenu />
        <div className="-mr-2 flex @min-[72rem]:hidden">
          <MobileMenu />
        </div>
      </div>
      <LiveMark />
    </header>
  );
}
