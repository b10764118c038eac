import type { ReactNode } from 'react';

/** Starter art in an outlined church window. */
export function ArchArt({
  name,
  className = '',
}: {
  name: 'welcome' | 'stream' | 'about' | 'visit';
  className?: string;
}): ReactNode {
  return (
    <div className={`arch border-accent/40 mx-auto w-full max-w-[280px] border p-2.5 md:max-w-[420px] ${className}`}>
      <img
        src={`/art/${name}.webp`}
        alt=""
        width={800}
        height={1000}
        loading="lazy"
        className="arch w-full rounded-b-xl"
      />
    </div>
  );
}
