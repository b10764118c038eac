import { HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { useActingTexts } from './texts.ts';

export function ActingBar({
  name,
  className = '',
  children,
}: {
  name: string;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  const t = useActingTexts();
  return (
    <div role="status" className={`on-ink flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl p-4 ${className}`}>
      <p className="flex min-w-0 flex-[1_1_12rem] gap-3 leading-snug font-semibold">
        <HandHeart className="text-accent size-6 flex-none" /> <span className="min-w-0">{t('acting', { name })}</span>
      </p>
      {children}
    </div>
  );
}
