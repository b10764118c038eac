import type { ReactNode } from 'react';
import { Brand } from '#shared/church/brand.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { LanguageToggle } from '#shared/session/language-toggle.tsx';

export function EntranceFrame({
  title,
  description,
  children,
}: {
  title: string;
  description: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="on-ink relative isolate min-h-dvh px-3 pb-40">
      <PageMeta isUnlisted title={title} description={description} />
      <header className="mx-auto flex max-w-[480px] flex-wrap items-center justify-between gap-2 px-2 py-4 md:pt-12">
        <div className="flex min-w-0 flex-[1_1_7rem]">
          <Brand />
        </div>
        <LanguageToggle />
      </header>
      <main
        id="content"
        tabIndex={-1}
        className="on-light bg-cream mx-auto max-w-[480px] rounded-3xl p-5 shadow-2xl sm:p-9"
      >
        <h1 className="text-3xl">{title}</h1>
        <p className="text-soft mt-1 mb-6 text-base">{description}</p>
        {children}
      </main>
      <img
        src="/art/hills.svg"
        alt=""
        className="absolute inset-x-0 bottom-0 -z-10 h-32 w-full object-cover object-right-bottom md:h-auto"
      />
    </div>
  );
}
