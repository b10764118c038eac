import type { ReactNode } from 'react';
import { usePrivacyQuery } from '#generated/privacy.ts';
import { useChurch } from '#shared/church/church.tsx';
import { ContactLinks } from '#shared/church/contact.tsx';
import { pageTextsOf, type PageTexts } from '#shared/church/page-texts.ts';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { useContentTexts } from '../texts.ts';

function Privacy({ text, html }: PageTexts): ReactNode {
  const t = useContentTexts();
  const { email } = useChurch();
  return (
    <>
      <PageHeader title={t('privacy.title')} description={text('privacy.introduction')} />
      <div className="shell grid items-start gap-x-16 gap-y-10 pt-8 pb-20 lg:grid-cols-[1.8fr_1fr]">
        <FormattedText html={html('privacy.policy')} />
        <section className="bg-sand min-w-0 rounded-3xl p-6 lg:sticky lg:top-24">
          <h2 className="mb-2 text-2xl">{t('privacy.questions')}</h2>
          {email && (
            <a href={`mailto:${email}`} className="tap link break-all">
              {email}
            </a>
          )}
          <ContactLinks />
        </section>
      </div>
    </>
  );
}

export default function PrivacyPage(): ReactNode {
  return (
    <Loaded query={usePrivacyQuery()} placeholder={<LoadingPage />}>
      {({ pageTexts }) => <Privacy {...pageTextsOf(pageTexts)} />}
    </Loaded>
  );
}
