import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useLocation } from 'react-router-dom';
import { LANGUAGE_NAMES, LANGUAGES, useLanguage, type Language } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { useSession } from './session.tsx';

/** A language in the address would win again on reload, so a choice removes it. */
export function useChooseLanguage(): (language: Language) => void {
  const { chooseLanguage } = useSession();
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  return (language) => {
    chooseLanguage(language);
    const params = new URLSearchParams(search);
    if (!params.has('lng')) return;
    params.delete('lng');
    void navigate({ search: params.toString(), hash }, { replace: true });
  };
}

/** One tap to the other language. */
export function LanguageToggle(): ReactNode {
  const other = useLanguage().language === 'en' ? 'es' : 'en';
  const choose = useChooseLanguage();
  return (
    <button
      type="button"
      lang={other}
      className="button button-small button-quiet flex-none gap-1.5 px-2.5"
      onClick={() => choose(other)}
    >
      <Globe className="size-4.5" />
      {LANGUAGE_NAMES[other]}
    </button>
  );
}

export function LanguageChoices(): ReactNode {
  const t = useCommonTexts();
  const { language } = useLanguage();
  const choose = useChooseLanguage();
  return (
    <div role="group" aria-label={t('language')} className="flex flex-wrap gap-2">
      {LANGUAGES.map((each) => (
        <button
          key={each}
          type="button"
          lang={each}
          className="chip"
          aria-pressed={each === language}
          onClick={() => choose(each)}
        >
          {LANGUAGE_NAMES[each]}
        </button>
      ))}
    </div>
  );
}
