import type { ReactNode } from 'react';
import { Picture, type PictureSource } from '#shared/ui/picture.tsx';

const SHAPE = 'arch aspect-4/5 w-full rounded-b-xl object-cover';

/** A guide without a picture of its own shows the default stained-glass art. */
export function GuidePicture({ image, className }: { image?: PictureSource | null; className: string }): ReactNode {
  return (
    <div className={`arch border-accent/40 border p-2 print:hidden ${className}`}>
      {image ? (
        <Picture image={image} alt="" sizes="320px" className={SHAPE} />
      ) : (
        <img src="/art/about.webp" alt="" loading="lazy" className={SHAPE} />
      )}
    </div>
  );
}
