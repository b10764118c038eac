import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { usePasskeyOriginQuery } from '#generated/credentials.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { useCredentialTexts } from './texts.ts';

/**
 * Shows its children where passkeys work. Elsewhere it links to the address where they do or, if asked, explains why
 * not.
 */
export function WherePasskeysWork({ explains, children }: { explains?: boolean; children: ReactNode }): ReactNode {
  const t = useCredentialTexts();
  const { pathname, search } = useLocation();
  const isHydrated = useHydrated();
  const [{ data }] = usePasskeyOriginQuery({ pause: !isHydrated });
  if (!data) return null;
  const origin = data.passkeyOrigin;
  if (origin && origin !== location.origin) {
    return (
      <a className="link inline-flex min-h-11 items-center text-base" href={origin + pathname + search}>
        {t('passkey.elsewhere', { host: new URL(origin).host })}
      </a>
    );
  }
  if (origin && 'PublicKeyCredential' in window) return children;
  return explains && <Notice>{t(origin ? 'passkey.unsupported' : 'passkey.unavailable')}</Notice>;
}
