import { Languages } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PrayerDetailFragment } from '#generated/prayer.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { usePrayerTexts } from '../texts.ts';

type Props = Pick<PrayerDetailFragment, 'body' | 'language' | 'translation'>;

/** In the reader's language where there is a translation, with the original one tap away. */
export function PrayerWords({ body, language, translation }: Props): ReactNode {
  const t = usePrayerTexts();
  const reader = useLanguage().language;
  const [wantsOriginal, setWantsOriginal] = useState(false);
  const isOffered = translation !== null && language !== reader;
  const isTranslated = isOffered && !wantsOriginal;
  return (
    <div>
      <p
        lang={isTranslated ? reader : language}
        className="font-display measure text-xl leading-normal whitespace-pre-wrap"
      >
        {isTranslated ? translation : body}
      </p>
      {isOffered && (
        <button
          type="button"
          className="tap text-soft text-left text-sm underline underline-offset-4"
          onClick={() => setWantsOriginal(!wantsOriginal)}
        >
          <Languages className="size-4" /> {t(isTranslated ? 'showOriginal' : 'showTranslation')}
        </button>
      )}
    </div>
  );
}
