import { lazy, type ComponentProps, type ReactNode } from 'react';
import { EventDetails } from '#features/events/components/event-details.tsx';

const FishFryOrdering = lazy(() => import('#features/fish-fry/components/fish-fry-ordering.tsx'));
const TermInvitation = lazy(() => import('#features/classes/components/term-invitation.tsx'));

const SECTIONS: ComponentProps<typeof EventDetails>['sections'] = {
  fishFry: ({ date }) => !date.isCancelled && !date.isOver && <FishFryOrdering dateId={date.id} />,
  classTerm: () => <TermInvitation />,
};

export default function EventPage(): ReactNode {
  return <EventDetails sections={SECTIONS} />;
}
