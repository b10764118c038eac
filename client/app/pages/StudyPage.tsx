import type { ReactNode } from 'react';
import { Reader } from '#features/bible/components/reader.tsx';
import { useReaderAddress } from '#features/bible/reader-state.ts';
import { GroupsBand } from '#features/groups/components/groups-band.tsx';
import { DevotionalBand, PlansBand } from '#features/studies/components/daily-bands.tsx';
import { ThisWeek } from '#features/studies/components/this-week.tsx';
import { useStudyHubQuery } from '#generated/study-hub.ts';
import { Loaded } from '#shared/ui/states.tsx';

/** With a passage or a search in the URL, the page shows only the Bible reader. */
export default function StudyPage(): ReactNode {
  const { isOpen } = useReaderAddress();
  const hub = useStudyHubQuery({ pause: isOpen });
  const [{ data, error }] = hub;
  const guide = data?.currentStudyGuide;
  return (
    <>
      <ThisWeek guide={guide} isBrief={isOpen} />
      {(isOpen || data || error) && <Reader opensAt={guide?.passage.osis ?? 'John.1'} />}
      {!isOpen && (
        <Loaded query={hub}>
          {(loaded) => (
            <>
              <DevotionalBand {...loaded} />
              <PlansBand {...loaded} />
              <GroupsBand />
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
