import { useEffect, useState, type ReactNode } from 'react';
import { useTourCompleteMutation } from '#generated/tour.ts';
import { useSession } from '#shared/session/session.tsx';
import { useDelay } from '#shared/use-delay.ts';
import { useOptionalCode } from '#shared/use-optional-code.ts';
import { setTourActive, useTourActive } from './tour-state.ts';

const AUTO_START_MS = 1500;
const ACTIVATION_MS = 500;

const loadSteps = (): Promise<typeof import('./running-tour.ts')> => import('./running-tour.ts');

/** Decides when a member's tour starts, and records its end on their profile. */
export function GuidedTour({ mayStart }: { mayStart: boolean }): ReactNode {
  const { viewer } = useSession();
  const [, complete] = useTourCompleteMutation();
  const [endedFor, setEndedFor] = useState<string>();
  const [isRunning, setRunning] = useState(false);
  const isActive = useTourActive() && viewer !== undefined;
  const isDue = viewer?.hasCompletedTour === false && endedFor !== viewer.id;
  const code = useOptionalCode(loadSteps, isDue || isActive);

  const hasWaited = useDelay(AUTO_START_MS, isDue);
  useEffect(() => {
    if (hasWaited) setTourActive(true);
  }, [hasWaited]);
  const memberId = viewer?.id;
  useEffect(() => () => setTourActive(false), [memberId]);

  const isReady = useDelay(ACTIVATION_MS, isActive && mayStart);
  if (isReady && !isRunning) setRunning(true);
  if (!isActive && isRunning) setRunning(false);

  async function end(): Promise<void> {
    setEndedFor(memberId);
    setTourActive(false);
    const { error } = await complete({});
    if (error) console.warn('Failed to save that the tour ended', error);
  }
  return isRunning && code && <code.RunningTour onEnd={() => void end()} />;
}
