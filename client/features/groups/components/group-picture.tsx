import type { ReactNode } from 'react';
import { Picture, type PictureSource } from '#shared/ui/picture.tsx';

interface Props {
  image: PictureSource | null;
  sizes: string;
}

const SHAPE = 'arch aspect-4/5 w-full object-cover';

export function GroupPicture({ image, sizes }: Props): ReactNode {
  if (image) return <Picture image={image} alt="" sizes={sizes} className={SHAPE} />;
  return <img src="/art/about.webp" alt="" width={800} height={1000} loading="lazy" className={SHAPE} />;
}
