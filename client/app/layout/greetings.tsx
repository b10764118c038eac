import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { FirstVisit } from '#features/auth/components/first-visit.tsx';
import { GuidedTour } from '#features/tour/guided-tour.tsx';
import { useDialogOpen } from '#shared/ui/use-dialog-open.ts';

/** The two overlays that open by themselves. Each waits until the reader is not in a dialog or signing in. */
export function Greetings(): ReactNode {
  const isSigningIn = useMatch('/auth/*') !== null;
  const isFree = !useDialogOpen() && !isSigningIn;
  return (
    <>
      <FirstVisit mayOpen={isFree} />
      <GuidedTour mayStart={isFree} />
    </>
  );
}
