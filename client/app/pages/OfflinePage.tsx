import { useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useChurch } from '#shared/church/church.tsx';
import { ContactLinks, ServiceTimes } from '#shared/church/contact.tsx';
import { useLanguage } from '#shared/i18n/language.ts';
import { listCopies, preferring } from '#shared/offline/page-copies.ts';
import { parseCopy } from '#shared/offline/saved-answers.ts';
import { localPath } from '#shared/routing/local-path.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { useShellTexts } from '../texts.ts';

/** Each saved page's title by its path. */
async function savedTitles(language: string): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  for (const copy of preferring(language, await listCopies())) {
    if (copy.path !== '/offline' && !titles.has(copy.path)) titles.set(copy.path, (await parseCopy(copy)).title);
  }
  return titles;
}

function SavedPages(): ReactNode {
  const t = useShellTexts();
  const { language } = useLanguage();
  const { name } = useChurch();
  const [titles, setTitles] = useState(new Map<string, string>());
  useEffect(() => void savedTitles(language).then(setTitles, () => undefined), [language]);
  if (titles.size === 0) return null;
  return (
    <Card title={t('offline.saved')}>
      <ul>
        {[...titles].map(([path, title]) => (
          <li key={path}>
            <Link to={path} className="link tap min-w-11">
              {path === '/' ? t('page.home') : title.replace(` · ${name}`, '')}
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** The service worker sends a reader here for a page that it has no copy of. */
export default function OfflinePage(): ReactNode {
  const t = useShellTexts();
  const { hash } = useLocation();
  return (
    <>
      <PageHeader isUnlisted title={t('offline.title')} description={t('offline.description')}>
        <Button variant="primary" onClick={() => location.replace(localPath(hash.slice(1), '/'))}>
          {t('offline.tryAgain')}
        </Button>
      </PageHeader>
      <div className="shell ledger pb-10">
        <Card title={t('footer.times')}>
          <ServiceTimes />
        </Card>
        <Card title={t('footer.contact')}>
          <ContactLinks />
        </Card>
        <SavedPages />
      </div>
    </>
  );
}
