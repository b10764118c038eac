import type { ReactNode } from 'react';

export function ProgressBar({ label, fraction }: { label: string; fraction: number }): ReactNode {
  const percent = Math.round(fraction * 100);
  return (
    <div>
      <p role="status" className="mb-1.5 font-semibold">
        {label}
      </p>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        className="bg-line h-2.5 overflow-hidden rounded-full"
      >
        <div className="bg-sage in-[.on-ink]:bg-gold h-full transition-[width]" style={{ width: `${percent}%` }} />
      </div>
    </div>
  );
}
