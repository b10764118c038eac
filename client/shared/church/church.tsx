import { useState, type ReactNode } from 'react';
import { useChurchQuery, type ChurchQuery } from '#generated/church.ts';
import { requiredContext } from '#shared/required-context.ts';
import { ErrorState, LoadingScreen } from '#shared/ui/states.tsx';

export type Church = ChurchQuery['church'];

const [ChurchContext, useChurch] = requiredContext<Church>('church');
export { useChurch };

export function ChurchProvider({ children }: { children: ReactNode }): ReactNode {
  const [{ data, error }, retry] = useChurchQuery();
  // Each language and sign-in fetches it anew, and a failure then must not take the whole site away.
  const [known, setKnown] = useState(data?.church);
  if (data && data.church !== known) setKnown(data.church);
  if (known) return <ChurchContext value={known}>{children}</ChurchContext>;
  return error ? <ErrorState error={error} onRetry={retry} /> : <LoadingScreen />;
}

function mapAddress({ street, city, region, postalCode, mapPlace }: Church): string {
  return mapPlace ?? `${street}, ${city}, ${region} ${postalCode}`;
}

export const addressQuery = (church: Church): string => encodeURIComponent(mapAddress(church));

export function directionsTo(address: string): string {
  return `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(address)}`;
}

export function directionsUrl(church: Church): string {
  return directionsTo(mapAddress(church));
}
