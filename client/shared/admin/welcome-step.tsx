import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { ButtonLink } from '#shared/ui/button.tsx';
import { AdminPage } from './admin-page.tsx';
import { useAdminTexts } from './texts.ts';

/** The first admin's walk from the set-up link to the finished site. Each feature supplies its own step. */
export const WELCOME_STEPS = {
  details: '/admin/welcome',
  times: '/admin/welcome/times',
  leaders: '/admin/welcome/leaders',
  finish: '/admin/welcome/finish',
};

type Step = keyof typeof WELCOME_STEPS;

export function WelcomeStep({ step, children }: { step: Step; children: ReactNode }): ReactNode {
  const t = useAdminTexts();
  return (
    <AdminPage title={t(`welcome.${step}.title`)} description={t(`welcome.${step}.description`)}>
      <nav aria-label={t('welcome.steps')}>
        <ol className="grid grid-cols-2 gap-2 sm:flex sm:flex-wrap">
          {(Object.keys(WELCOME_STEPS) as Step[]).map((each, index) => (
            <li key={each}>
              <NavLink end to={WELCOME_STEPS[each]} className="chip w-full justify-center">
                {index + 1}. {t(`welcome.${each}.short`)}
              </NavLink>
            </li>
          ))}
        </ol>
      </nav>
      {children}
    </AdminPage>
  );
}

export function ContinueLink({ to }: { to: Step }): ReactNode {
  return (
    <ButtonLink to={WELCOME_STEPS[to]} variant="primary" className="justify-self-end">
      {useAdminTexts()('welcome.continue')} <ArrowRight className="size-5" />
    </ButtonLink>
  );
}
