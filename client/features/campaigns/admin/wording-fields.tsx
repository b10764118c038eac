import { useEffect, useState, type ReactNode } from 'react';
import { useExpectedSegmentsQuery } from '#generated/campaigns.ts';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { FormattedArea } from '#shared/forms/formatted-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { LANGUAGES, type Bilingual, type Language } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { useSegmentsNote } from './reach.tsx';
import { useCampaignTexts } from './texts.ts';

const TYPING_PAUSE_MS = 300;
const LONGEST_TEXT = 1200;

function useAfterTyping(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

function TextBody({ language, label, ...bound }: Bound<string> & { language: Language; label: string }): ReactNode {
  const t = useCampaignTexts();
  const noteOn = useSegmentsNote();
  const typed = useAfterTyping(bound.value).trim();
  const pause = !typed || typed.length > LONGEST_TEXT;
  const [{ data }] = useExpectedSegmentsQuery({
    pause,
    variables: { input: { channel: 'text', body: { [language]: typed } } },
  });
  const segments = pause ? undefined : data?.campaignEstimate.previews[0]?.segments;
  const tooLong = typed.length > LONGEST_TEXT ? t('textTooLong', { limit: LONGEST_TEXT }) : undefined;
  return (
    <TextAreaField {...bound} lang={language} label={label} rows={5} hint={segments ? noteOn(segments) : tooLong} />
  );
}

interface Props {
  channel: 'email' | 'text';
  subject: Bound<Bilingual>;
  body: Bound<Bilingual>;
}

/** A column for each language, so that on a phone one is written whole before the other. */
export function WordingFields({ channel, subject, body }: Props): ReactNode {
  const t = useCampaignTexts();
  const common = useCommonTexts();
  return (
    <>
      <div className="grid grid-cols-1 items-start gap-x-5 gap-y-6 md:grid-cols-2">
        {LANGUAGES.map((language) => {
          const labelled = (label: string): string => common(`inLanguage.${language}`, { label });
          return channel === 'text' ? (
            <TextBody key={language} {...partOf(body, language)} language={language} label={labelled(t('message'))} />
          ) : (
            <div key={language} className="grid gap-4">
              <TextField {...partOf(subject, language)} lang={language} label={labelled(t('subject'))} />
              <FormattedArea {...partOf(body, language)} language={language} label={labelled(t('message'))} rows={10} />
            </div>
          );
        })}
      </div>
      <p className="text-soft mt-3 text-sm">{t(`writingHint.${channel}`)}</p>
    </>
  );
}
