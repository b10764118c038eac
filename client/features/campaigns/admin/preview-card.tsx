import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { CampaignDetailsFragment } from '#generated/campaigns.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Tabs } from '#shared/ui/tabs.tsx';
import { useSegmentsNote } from './reach.tsx';
import { useCampaignTexts } from './texts.ts';

type Preview = CampaignDetailsFragment['previews'][number];

/** The server has escaped the HTML. A shadow root keeps the portal's styles off it, as a mail program would. */
function EmailPreview({ html, language }: { html: string; language: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    // Lowers the email's heading levels below the page's own.
    const lowered = html.replace(
      /<(\/?)h([12])/g,
      (_, slash: string, level: string) => `<${slash}h${Number(level) + 2}`,
    );
    const { body } = new DOMParser().parseFromString(lowered, 'text/html');
    for (const link of body.querySelectorAll('a')) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    root?.replaceChildren(...body.childNodes);
  }, [html]);
  return <div ref={host} lang={language} className="border-line overflow-hidden rounded-xl border max-sm:-mx-3" />;
}

function Copy({ preview: { language, html, text, segments } }: { preview: Preview }): ReactNode {
  const noteOn = useSegmentsNote();
  if (html) return <EmailPreview html={html} language={language} />;
  return (
    <>
      <p lang={language} className="bg-sand max-w-[36ch] rounded-3xl rounded-bl-md px-5 py-4 whitespace-pre-wrap">
        {text}
      </p>
      {segments && <p className="text-soft mt-3 text-sm">{noteOn(segments)}</p>}
    </>
  );
}

export function PreviewCard({ previews }: { previews: Preview[] }): ReactNode {
  const t = useCampaignTexts();
  const [language, setLanguage] = useState(useLanguage().language);
  const preview = previews.find((each) => each.language === language) ?? previews[0];
  if (!preview) return null;
  return (
    <Card title={t('preview')}>
      {previews.length > 1 ? (
        <Tabs label={t('preview')} tabs={{ en: 'English', es: 'Español' }} selected={language} onSelect={setLanguage}>
          <Copy preview={preview} />
        </Tabs>
      ) : (
        <>
          <Notice className="mb-4">{t(`onlyIn.${preview.language}`)}</Notice>
          <Copy preview={preview} />
        </>
      )}
    </Card>
  );
}
