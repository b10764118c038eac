import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const TONES = {
  info: { Icon: Info, colors: 'bg-sand' },
  success: { Icon: CircleCheck, colors: 'bg-[#e3eee8] text-sage' },
  error: { Icon: CircleAlert, colors: 'bg-[#fbe9e5] text-danger' },
};

export type Tone = keyof typeof TONES;

export function Notice({
  tone = 'info',
  className = '',
  children,
  ...rest
}: ComponentProps<'div'> & { tone?: Tone }): ReactNode {
  const { Icon, colors } = TONES[tone];
  return (
    <div
      role={tone === 'error' ? 'alert' : undefined}
      {...rest}
      className={`on-light flex gap-3 rounded-xl p-4 text-base ${colors} ${className}`}
    >
      <Icon className="mt-0.5 size-5" />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}

export function Badge({ tone = 'info', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={`on-light inline-block rounded-xl px-2.5 py-0.5 font-sans text-sm font-semibold ${TONES[tone].colors}`}
    >
      {children}
    </span>
  );
}
