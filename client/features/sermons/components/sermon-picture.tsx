import type { ReactNode } from 'react';
import { Picture, type PictureSource } from '#shared/ui/picture.tsx';

interface Props {
  image: PictureSource | null;
  sizes: string;
  className: string;
  loading?: 'eager' | 'lazy';
}

/** Starter art stands in for a sermon without a picture. */
export function SermonPicture({ image, sizes, className, loading = 'lazy' }: Props): ReactNode {
  const shared = { loading, className: `flex-none object-cover ${className}` };
  return image ? (
    <Picture {...shared} {...{ image, sizes }} alt="" />
  ) : (
    <img {...shared} src="/art/stream.webp" alt="" />
  );
}
