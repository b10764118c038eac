import { Map, Navigation } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addressQuery, directionsUrl, useChurch } from '#shared/church/church.tsx';
import { ContactLinks, ServiceTimes } from '#shared/church/contact.tsx';
import { Button, buttonClass, ButtonLink } from '#shared/ui/button.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { useHomeTexts } from '../texts.ts';

/** Nothing is fetched from Google until the visitor asks. */
function ChurchMap(): ReactNode {
  const t = useHomeTexts();
  const church = useChurch();
  const [isShown, setShown] = useState(false);
  if (isShown) {
    const source = `https://www.google.com/maps?output=embed&q=${addressQuery(church)}`;
    return (
      <iframe
        src={source}
        title={t('visit.map', { church: church.name })}
        className="bg-sand aspect-4/5 w-full rounded-3xl"
      />
    );
  }
  return (
    <div className="relative isolate grid aspect-4/5 items-end p-4">
      <img
        src="/art/visit.webp"
        alt=""
        width={800}
        height={1000}
        loading="lazy"
        className="arch absolute inset-0 -z-10 size-full object-cover"
      />
      <div className="bg-cream grid gap-1 rounded-2xl p-3 text-center">
        <Button onClick={() => setShown(true)}>
          <Map className="size-5" /> {t('visit.showMap')}
        </Button>
        <p className="text-soft text-sm">{t('visit.mapSource')}</p>
      </div>
    </div>
  );
}

export function Visit(): ReactNode {
  const t = useHomeTexts();
  const church = useChurch();
  return (
    <section id="visit" className="shell band grid items-center gap-x-16 gap-y-10 md:grid-cols-[1.3fr_1fr]">
      <div className="max-w-lg">
        <SectionHeading eyebrow={t('visit.eyebrow')} title={t('visit.title')} />
        <ServiceTimes className="border-line my-6 border-y" />
        <ContactLinks />
        <div className="mt-7 flex flex-wrap gap-3">
          <a
            href={directionsUrl(church)}
            target="_blank"
            rel="noreferrer"
            className={buttonClass({ variant: 'primary' })}
          >
            <Navigation className="size-5" /> {t('visit.directions')}
          </a>
          <ButtonLink to="/events">{t('visit.events')}</ButtonLink>
        </div>
      </div>
      <div className="mx-auto w-full max-w-[440px]">
        <ChurchMap />
      </div>
    </section>
  );
}
