import type { ComponentProps, ReactNode } from 'react';

export interface PictureSource {
  url: string;
  srcSet: string;
  width: number;
  height: number;
  color: string;
}

type Props = ComponentProps<'img'> & { image: PictureSource; alt: string; sizes: string };

export function Picture({ image: { url, srcSet, width, height, color }, ...rest }: Props): ReactNode {
  return (
    <img
      loading="lazy"
      decoding="async"
      fetchPriority={rest.loading === 'eager' ? 'high' : undefined}
      {...{ src: url, srcSet, width, height }}
      style={{ backgroundColor: color }}
      {...rest}
    />
  );
}
