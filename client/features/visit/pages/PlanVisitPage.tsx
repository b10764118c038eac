import { Baby, Car, Music, Shirt } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePlanVisitPageQuery, type PlanVisitPageQuery } from '#generated/ways-in.ts';
import { ContactLinks, DirectionsLink } from '#shared/church/contact.tsx';
import { pageTextsOf } from '#shared/church/page-texts.ts';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { VisitForm } from '../components/visit-form.tsx';
import { FormBand, OtherWays, Points, WayInHeader } from '../components/way-in-sections.tsx';
import { useVisitTexts } from '../texts.ts';

const POINTS = [
  ['arriving', Car],
  ['service', Music],
  ['children', Baby],
  ['clothes', Shirt],
] as const;

function PlanVisit({ pageTexts, visitServices }: PlanVisitPageQuery): ReactNode {
  const t = useVisitTexts();
  const { text, html } = pageTextsOf(pageTexts);
  return (
    <>
      <WayInHeader way="visit" introduction={text('visit.introduction')}>
        <DirectionsLink className="sm:ml-4" />
      </WayInHeader>
      <Points
        title={t('visit.pointsTitle')}
        art="visit"
        points={POINTS.map(([key, Icon]) => ({ Icon, title: t(`visit.point.${key}`), html: html(`visit.${key}`) }))}
      />
      <FormBand way="visit" lead={text('visit.form')}>
        {visitServices.length > 0 ? <VisitForm services={visitServices} /> : <ContactLinks />}
      </FormBand>
      <OtherWays from="visit" />
    </>
  );
}

export default function PlanVisitPage(): ReactNode {
  return (
    <Loaded query={usePlanVisitPageQuery()} placeholder={<LoadingPage />}>
      {(data) => <PlanVisit {...data} />}
    </Loaded>
  );
}
