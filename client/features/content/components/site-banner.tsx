import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useBannersQuery } from '#generated/banners.ts';
import { useContentTexts } from '../texts.ts';

/** A failure to load shows nothing: the page beneath matters more. */
export function SiteBanner(): ReactNode {
  const t = useContentTexts();
  const [{ data }] = useBannersQuery();
  if (!data?.banners.length) return null;
  return (
    <aside
      aria-label={t('banner')}
      className="bg-gold text-ink on-light divide-ink/20 divide-y text-center text-base leading-snug font-semibold"
    >
      {data.banners.map(({ id, message, link }) => (
        <p key={id} className="grid min-h-11 place-items-center px-5">
          {link ? (
            <Link to={link} className="tap py-2 underline underline-offset-4">
              {message}
            </Link>
          ) : (
            <span className="py-2">{message}</span>
          )}
        </p>
      ))}
    </aside>
  );
}
