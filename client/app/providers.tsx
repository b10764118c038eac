import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { detectLanguage, LanguageContext, rememberLanguage, type Language } from '#shared/i18n/language.ts';
import { canTranslate } from '#shared/i18n/texts.ts';
import { SessionProvider, type FirstClient } from '#shared/session/session.tsx';
import { ToastOutlet } from '#shared/ui/toasts.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';

function LanguageProvider({ rendered, children }: { rendered: Language; children: ReactNode }): ReactNode {
  const isHydrated = useHydrated();
  const [chosen, setLanguage] = useState<Language>();
  if (isHydrated && !chosen) setLanguage(detectLanguage());
  useEffect(() => chosen && rememberLanguage(chosen), [chosen]);
  const language = chosen ?? rendered;
  const value = useMemo(() => ({ language, setLanguage }), [language]);
  return <LanguageContext value={value}>{children}</LanguageContext>;
}

/** The reader's saved choice is left alone, and choosing a language tries the translations again. */
const ENGLISH_ONLY = {
  language: 'en',
  setLanguage(language: Language): void {
    rememberLanguage(language);
    location.reload();
  },
} as const;

function EnglishProvider({ children }: { children: ReactNode }): ReactNode {
  useEffect(() => document.documentElement.setAttribute('lang', 'en'), []);
  return <LanguageContext value={ENGLISH_ONLY}>{children}</LanguageContext>;
}

export function Providers({ first, children }: { first: FirstClient; children: ReactNode }): ReactNode {
  const Languages = canTranslate() ? LanguageProvider : EnglishProvider;
  return (
    <Languages rendered={first.language}>
      <ToastOutlet />
      <SessionProvider first={first}>{children}</SessionProvider>
    </Languages>
  );
}
