import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWelcomeCodeQuery, useWelcomeCodeReplaceMutation, type WelcomeCodeQuery } from '#generated/approvals.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { useChurch } from '#shared/church/church.tsx';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import en from './locales/en.json';
import es from './locales/es.json';
import { useApprovalsTexts } from './texts.ts';

/** One sheet serves the whole congregation, whichever language the portal is in. */
const POSTER = Object.entries({ en: en.poster, es: es.poster });

function Poster({ code, url, qrCode }: WelcomeCodeQuery['welcomeCode']): ReactNode {
  const t = useApprovalsTexts();
  const { host, pathname } = new URL(url);
  return (
    <div className="card mx-auto grid w-full max-w-[44rem] grid-cols-1 justify-items-center gap-6 text-center print:border-0 print:shadow-none">
      <p className="font-display text-clay text-2xl print:text-4xl">{useChurch().name}</p>
      <div className="grid w-full grid-cols-1 gap-x-10 gap-y-5 sm:grid-cols-2 print:grid-cols-2">
        {POSTER.map(([language, { title, steps }]) => (
          <div key={language} lang={language}>
            <h2 className="text-2xl print:text-3xl">{title}</h2>
            <p className="mt-2 print:text-lg">{steps}</p>
          </div>
        ))}
      </div>
      <img src={qrCode} alt={t('code.picture')} className="aspect-square w-full max-w-[320px] print:max-w-[105mm]" />
      <div className="max-w-full">
        {POSTER.map(([language, { orType }]) => (
          <p key={language} lang={language} className="text-soft text-base">
            {orType}
          </p>
        ))}
        <p className="mt-2 text-xl font-semibold [overflow-wrap:anywhere]">{host + pathname}</p>
        <p className="font-mono text-3xl font-semibold sm:tracking-widest print:text-5xl">{code}</p>
      </div>
    </div>
  );
}

export default function WelcomeCodePage(): ReactNode {
  const t = useApprovalsTexts();
  const act = useAction();
  const query = useWelcomeCodeQuery();
  const [, replace] = useWelcomeCodeReplaceMutation();
  const actions = (
    <>
      <Button isSmall variant="primary" onClick={() => print()}>
        <Printer className="size-5" /> {t('code.print')}
      </Button>
      <ConfirmButton
        isSmall
        title={t('code.replaceTitle')}
        consequence={t('code.replaceConsequence')}
        confirmLabel={t('code.replace')}
        onConfirm={() => act(replace({}), t('code.replaced'))}
      >
        {t('code.replace')}
      </ConfirmButton>
    </>
  );
  return (
    <>
      <div className="print:hidden">
        <AdminPage title={t('code.title')} description={t('code.description')} actions={actions}>
          {null}
        </AdminPage>
      </div>
      <Loaded query={query}>{({ welcomeCode }) => <Poster {...welcomeCode} />}</Loaded>
    </>
  );
}
