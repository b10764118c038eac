import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useOwnWayTexts } from './texts.ts';

const ownWayPath = (next: string): string => `/auth/private?next=${encodeURIComponent(next)}`;

/** The sign-in came by an email or phone that another adult has too, so the server refuses what is private. */
export function useIsShared(): boolean {
  return useSession().viewer?.isShared ?? false;
}

interface Props {
  children?: ReactNode;
  /** Where to go once she has signed in by a way of her own. This page, unless given. */
  next?: string;
  className?: string;
}

/** In a shared sign-in, says what to do in place of its children. */
export function PrivateOnly({ children, next, className }: Props): ReactNode {
  const t = useOwnWayTexts();
  const { pathname, search } = useLocation();
  if (!useIsShared()) return children;
  return (
    <div className={className}>
      <Notice className="border-line max-w-2xl border">
        <p>
          <strong>{t('title')}</strong> {t('reason')}
        </p>
        <ButtonLink isSmall className="mt-3" to={ownWayPath(next ?? pathname + search)}>
          {t('open')}
        </ButtonLink>
      </Notice>
    </div>
  );
}
