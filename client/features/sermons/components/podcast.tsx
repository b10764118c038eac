import { Copy, Podcast as PodcastIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { LANGUAGES } from '#shared/i18n/language.ts';
import { useMediaTexts } from '#shared/media/texts.ts';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useSermonTexts } from '../texts.ts';

const FEEDS = { en: '/podcast.xml', es: '/podcast.xml?lng=es' };

export function Podcast(): ReactNode {
  const t = useSermonTexts();
  const media = useMediaTexts();
  const { siteUrl } = useChurch();
  async function copy(address: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      showToast({ title: t('podcast.copied') });
    } catch {
      showToast({ title: t('podcast.copyByHand', { address }) });
    }
  }
  return (
    <section className="bg-sand band">
      <div className="shell grid items-center gap-x-16 gap-y-8 md:grid-cols-2">
        <SectionHeading eyebrow={t('podcast.eyebrow')} title={t('podcast.title')} lead={t('podcast.lead')} />
        <ul className="border-line border-b">
          {LANGUAGES.map((language) => (
            <li key={language} className="border-line flex flex-wrap items-center gap-3 border-t py-4">
              <PodcastIcon className="text-clay size-8" strokeWidth={1.5} />
              <p className="min-w-0 flex-[1_1_8rem] leading-snug">
                <strong className="block font-semibold">{media(`spoken.${language}`)}</strong>
                <a href={FEEDS[language]} className="link text-base font-normal">
                  {siteUrl + FEEDS[language]}
                </a>
              </p>
              <button
                type="button"
                className="icon-button"
                aria-label={t(`podcast.copy.${language}`)}
                onClick={() => void copy(siteUrl + FEEDS[language])}
              >
                <Copy className="size-5" />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
