import { useEffect, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { PageMeta } from './page-meta.tsx';

export default function NotFoundPage(): ReactNode {
  const t = useCommonTexts();
  const { pathname } = useLocation();
  useEffect(() => console.warn('404: no page at', pathname), [pathname]);
  return (
    <div className="shell band grid items-center gap-10 md:grid-cols-[1.4fr_1fr]">
      <PageMeta status={404} isUnlisted title={t('notFound.title')} description={t('notFound.description')} />
      <div>
        <h1 className="text-display text-clay">404</h1>
        <p className="font-display text-title mt-2">{t('notFound.title')}</p>
        <p className="text-soft measure mt-4">{t('notFound.description')}</p>
        <ButtonLink to="/" variant="primary" className="mt-7">
          {t('notFound.home')}
        </ButtonLink>
      </div>
      <img src="/art/visit.webp" alt="" width={800} height={1000} className="arch mx-auto w-full max-w-[320px]" />
    </div>
  );
}
