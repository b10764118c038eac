import { CloudAlert, TriangleAlert } from 'lucide-react';
import { useContext, type ReactNode } from 'react';
import { asLanguage, LanguageContext } from '#shared/i18n/language.ts';
import { Button, buttonClass } from '#shared/ui/button.tsx';
import en from './locales/en.json';
import es from './locales/es.json';

export const MAX_RETRIES = 3;

export interface Recovery {
  retries: number;
  onRetry: () => void;
}

/** These screens must show when anything else is broken, so they need no provider, router or i18next. */
function useErrorTexts(): typeof en {
  const language = useContext(LanguageContext)?.language ?? asLanguage(document.documentElement.lang);
  return language === 'es' ? es : en;
}

function RetryCount({ retries }: Pick<Recovery, 'retries'>): ReactNode {
  const texts = useErrorTexts();
  const count = texts.retries.replace('{{used}}', String(retries)).replace('{{limit}}', String(MAX_RETRIES));
  return retries > 0 && <p className="text-soft text-sm">{count}</p>;
}

function WholeScreen({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div role="alert" className="shell grid min-h-[70dvh] content-center justify-items-center gap-5 py-12 text-center">
      <span className="arch bg-sand text-clay grid h-28 w-22 place-items-center pt-3">
        <CloudAlert className="size-10" strokeWidth={1.5} />
      </span>
      <h1 className="max-w-[26ch] text-3xl">{title}</h1>
      {children}
    </div>
  );
}

const reload = (): void => location.reload();

export function AppError(): ReactNode {
  const texts = useErrorTexts();
  return (
    <main id="content">
      <WholeScreen title={texts.app}>
        <Button onlyLooks variant="primary" onClick={reload}>
          {texts.refresh}
        </Button>
      </WholeScreen>
    </main>
  );
}

function WaysOut({ onRetry }: Partial<Recovery>): ReactNode {
  const texts = useErrorTexts();
  return (
    <div className="flex flex-wrap justify-center gap-3">
      {onRetry && (
        <Button onlyLooks variant="primary" onClick={onRetry}>
          {texts.tryAgain}
        </Button>
      )}
      <Button onlyLooks variant={onRetry ? 'outline' : 'primary'} onClick={reload}>
        {texts.refresh}
      </Button>
      <a href="/" className={buttonClass({})}>
        {texts.home}
      </a>
    </div>
  );
}

export function RoutingError(): ReactNode {
  const texts = useErrorTexts();
  return (
    <WholeScreen title={texts.routingTitle}>
      <p className="text-soft">{texts.routing}</p>
      <WaysOut />
    </WholeScreen>
  );
}

export function PageError({ retries, onRetry }: Recovery): ReactNode {
  const texts = useErrorTexts();
  return (
    <WholeScreen title={texts.pageTitle}>
      <p className="text-soft">{texts.page}</p>
      <WaysOut onRetry={onRetry} />
      <RetryCount retries={retries} />
    </WholeScreen>
  );
}

export function SectionError({ retries, onRetry }: Recovery): ReactNode {
  const texts = useErrorTexts();
  return (
    <div role="alert" className="grid justify-items-center gap-3 px-5 py-10 text-center">
      <CloudAlert className="text-accent size-8" strokeWidth={1.5} />
      <p className="font-display text-xl">{texts.section}</p>
      <Button onlyLooks onClick={onRetry}>
        {texts.retry}
      </Button>
      <RetryCount retries={retries} />
    </div>
  );
}

export function ComponentError({ retries, onRetry }: Recovery): ReactNode {
  const texts = useErrorTexts();
  return (
    <div role="alert" className="on-light bg-sand grid justify-items-start gap-2 rounded-2xl p-4 text-base">
      <p className="flex items-center gap-2 font-semibold">
        <TriangleAlert className="text-danger size-5" /> {texts.componentTitle}
      </p>
      <p>{texts.component}</p>
      <Button onlyLooks isSmall onClick={onRetry}>
        {texts.retry}
      </Button>
      <RetryCount retries={retries} />
    </div>
  );
}
