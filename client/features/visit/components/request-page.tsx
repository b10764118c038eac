import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { useWayInTextsQuery } from '#generated/ways-in.ts';
import { pageTextsOf } from '#shared/church/page-texts.ts';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { useVisitTexts } from '../texts.ts';
import { FormBand, OtherWays, Points, WayInHeader } from './way-in-sections.tsx';

interface Props {
  way: 'join' | 'meeting';
  art: ComponentProps<typeof Points>['art'];
  /** Each point's body is the page text under its key. */
  points: { key: string; title: string; Icon: LucideIcon }[];
  RequestForm: ComponentType<{ nextStep: string }>;
}

/** A page of a few explanatory points, followed by its request form. */
export function RequestPage({ way, art, points, RequestForm }: Props): ReactNode {
  const t = useVisitTexts();
  return (
    <Loaded query={useWayInTextsQuery({ variables: { page: way } })} placeholder={<LoadingPage />}>
      {({ pageTexts }) => {
        const { text, html } = pageTextsOf(pageTexts);
        return (
          <>
            <WayInHeader way={way} introduction={text(`${way}.introduction`)} />
            <Points
              title={t(`${way}.pointsTitle`)}
              art={art}
              points={points.map(({ key, ...point }) => ({ ...point, html: html(`${way}.${key}`) }))}
            />
            <FormBand way={way} lead={text(`${way}.form`)}>
              <RequestForm nextStep={text(`${way}.afterwards`)} />
            </FormBand>
            <OtherWays from={way} />
          </>
        );
      }}
    </Loaded>
  );
}
