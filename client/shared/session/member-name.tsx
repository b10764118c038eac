import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonTexts } from '#shared/texts.ts';

/** The badge is a filled shape with a drawn icon, and the name is isolated from it, so nothing typed can pass for it. */
export function MemberName({ name, isStaff }: { name: string; isStaff: boolean }): ReactNode {
  const t = useCommonTexts();
  return (
    <>
      <bdi>{name}</bdi>
      {isStaff && ' '}
      {isStaff && (
        <span className="bg-ink text-cream ring-gold inline-flex items-center gap-1 rounded-xl px-2 py-0.5 align-middle font-sans text-sm leading-tight font-semibold ring-1">
          <ShieldCheck className="text-gold size-4" /> {t('staffBadge')}
        </span>
      )}
    </>
  );
}
