import type { ReactNode } from 'react';
import { useSession } from '#shared/session/session.tsx';
import { useOptionalCode } from '#shared/use-optional-code.ts';
import { watchedValue } from '#shared/watched-value.ts';

/** Set only while a part that names the person is on screen, so nothing is ever sent for someone unseen. */
const [useForPersonId, setForPersonId] = watchedValue<string | null>(null);
export { useForPersonId };

const HOLDER_TOKEN_LENGTH = 56;

const loadParts = (): Promise<typeof import('./acting-parts.tsx')> => import('./acting-parts.tsx');

interface Props {
  /** On a form, where a trusted relative chooses. Elsewhere it only says for whom they are acting. */
  isChoice?: boolean;
  /** On the page of an RSVP or an order. */
  token?: string;
  className?: string;
}

/** Shows nothing, and loads nothing for a guest, unless the reader is someone's trusted relative. */
export function ActingFor({ isChoice, token, className = '' }: Props): ReactNode {
  const { viewer } = useSession();
  const isNeeded = token === undefined ? Boolean(viewer) : token.length > HOLDER_TOKEN_LENGTH;
  const parts = useOptionalCode(loadParts, isNeeded);
  if (!parts || !isNeeded) return null;
  return token ? (
    <parts.LinkNotice {...{ token, className }} />
  ) : (
    <parts.Choice {...{ isChoice, className, setForPersonId }} />
  );
}
