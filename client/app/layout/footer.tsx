import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Brand } from '#shared/church/brand.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { ContactLinks, ServiceTimes } from '#shared/church/contact.tsx';
import { LanguageChoices } from '#shared/session/language-toggle.tsx';
import { FOOTER_LINKS } from '../navigation.ts';
import { useShellTexts } from '../texts.ts';

const HEADING = 'eyebrow mb-2 font-sans';
const LINK = 'tap underline-offset-4 hover:underline';

export function Footer(): ReactNode {
  const t = useShellTexts();
  const { facebookUrl, youtubeUrl } = useChurch();
  const socialLinks = Object.entries({ Facebook: facebookUrl, YouTube: youtubeUrl });
  return (
    <footer className="on-ink bg-night pt-14 pb-24 text-base">
      <div className="shell grid gap-x-16 gap-y-10 md:grid-cols-2 lg:grid-cols-[1.2fr_1.2fr_0.8fr]">
        <div>
          <h2 className={HEADING}>{t('footer.times')}</h2>
          <ServiceTimes />
        </div>
        <div>
          <h2 className={HEADING}>{t('footer.contact')}</h2>
          <ContactLinks />
        </div>
        <div>
          <h2 className={HEADING}>{t('footer.explore')}</h2>
          <ul className="gap-x-6 max-lg:columns-[8.5rem]">
            {FOOTER_LINKS.map(({ to, label }) => (
              <li key={to} className="break-inside-avoid">
                <Link to={to} className={`${LINK} min-w-11 py-1 leading-tight`}>
                  {t(label)}
                </Link>
              </li>
            ))}
          </ul>
        </div>
        <div className="border-line col-span-full flex flex-wrap items-center gap-x-6 gap-y-3 border-t pt-6">
          <div className="mr-auto flex min-w-0 max-sm:w-full">
            <Brand />
          </div>
          {socialLinks.map(
            ([name, url]) =>
              url && (
                <a key={name} href={url} target="_blank" rel="noreferrer" className={`${LINK} gap-1`}>
                  {name} <ArrowUpRight className="size-4" />
                </a>
              ),
          )}
          <LanguageChoices />
        </div>
      </div>
    </footer>
  );
}
