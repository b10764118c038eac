import { ChevronDown, Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSetupStepsQuery, type SetupStepsQuery } from '#generated/setup.ts';
import { WELCOME_STEPS } from '#shared/admin/welcome-step.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { InstallBibleButton } from './install-bible-button.tsx';
import { RemoveSamplesButton } from './remove-samples-button.tsx';
import { useDashboardTexts } from './texts.ts';

type Step = SetupStepsQuery['setupSteps'][number];

const LINKS = {
  details: WELCOME_STEPS.details,
  leaders: '/admin/content/leaders',
  email: '/admin/settings/messaging',
  texts: '/admin/settings/messaging',
};

function Remedy({ topic }: Pick<Step, 'topic'>): ReactNode {
  const t = useDashboardTexts();
  if (topic === 'payments') return null;
  if (topic === 'bible') return <InstallBibleButton />;
  if (topic === 'samples') return <RemoveSamplesButton />;
  return (
    <ButtonLink isSmall to={LINKS[topic]}>
      {t(`setup.${topic}.action`)}
    </ButtonLink>
  );
}

function OpenStep({ topic, remaining }: Step): ReactNode {
  const t = useDashboardTexts();
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3.5 first:pt-0">
      <div className="flex min-w-0 flex-[1_1_20rem] gap-3 leading-snug">
        <Circle className="text-clay mt-0.5 size-5" />
        <div className="min-w-0">
          <h3 className="font-sans text-base font-semibold">{t(`setup.${topic}.title`)}</h3>
          <p className="text-soft">{t(`setup.${topic}.left`, { count: remaining })}</p>
        </div>
      </div>
      <div className="min-w-0 pl-8 empty:hidden">
        <Remedy topic={topic} />
      </div>
    </li>
  );
}

const isLeft = ({ remaining }: Step): boolean => remaining > 0;

function Steps({ steps }: { steps: Step[] }): ReactNode {
  const t = useDashboardTexts();
  const done = steps.filter((step) => !isLeft(step));
  return (
    <>
      <ul className="divide-line divide-y">
        {steps.filter(isLeft).map((step) => (
          <OpenStep key={step.topic} {...step} />
        ))}
      </ul>
      {done.length > 0 && (
        <p className="text-sage border-line flex gap-3 border-t pt-3.5">
          <CircleCheck className="mt-0.5 size-5" />
          {t('setup.done', { topics: done.map(({ topic }) => t(`setup.${topic}.title`)).join(' · ') })}
        </p>
      )}
    </>
  );
}

export function SetupList(): ReactNode {
  const t = useDashboardTexts();
  return (
    <Loaded query={useSetupStepsQuery()}>
      {({ setupSteps }) =>
        setupSteps.some(isLeft) && (
          <Card title={t('setup.title')}>
            <Steps steps={setupSteps} />
          </Card>
        )
      }
    </Loaded>
  );
}

/** One line, so that it does not push the day's work off the screen. */
export function FoldedSetupList({ isOpen }: { isOpen: boolean }): ReactNode {
  const t = useDashboardTexts();
  return (
    <Loaded query={useSetupStepsQuery()} placeholder={null}>
      {({ setupSteps }) =>
        setupSteps.some(isLeft) && (
          <details open={isOpen} className="group border-line rounded-2xl border bg-white px-5 sm:px-7">
            <summary className="flex min-h-12 cursor-pointer list-none flex-wrap items-center gap-x-4 py-2">
              <h2 className="font-sans text-base font-semibold">{t('setup.title')}</h2>
              <span aria-hidden className="flex flex-1 gap-1 max-sm:hidden">
                {setupSteps.map((step) => (
                  <span
                    key={step.topic}
                    className={`h-1.5 w-8 rounded-full ${isLeft(step) ? 'bg-line order-1' : 'bg-sage'}`}
                  />
                ))}
              </span>
              <span className="text-soft ml-auto flex items-center gap-2">
                {t('setup.steps', { count: setupSteps.filter(isLeft).length })}
                <ChevronDown className="size-5 transition group-open:rotate-180" />
              </span>
            </summary>
            <div className="pt-2 pb-4">
              <Steps steps={setupSteps} />
            </div>
          </details>
        )
      }
    </Loaded>
  );
}
