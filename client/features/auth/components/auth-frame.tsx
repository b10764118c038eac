import type { ReactNode } from 'react';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useAuthTexts } from '../texts.ts';

export function AuthFrame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const t = useAuthTexts();
  return (
    <div className="shell grid min-h-[80dvh] items-start justify-center gap-20 py-8 max-lg:grid-cols-[minmax(0,32rem)] md:py-16 lg:grid-cols-[380px_minmax(0,32rem)]">
      <PageMeta isUnlisted title={title} description={t('description')} />
      <img src="/art/welcome.webp" alt="" width={800} height={1000} loading="lazy" className="arch max-lg:hidden" />
      <div>
        <h1 className="text-title">{title}</h1>
        <p className="text-soft mt-2 mb-7">{t('description')}</p>
        {children}
      </div>
    </div>
  );
}
