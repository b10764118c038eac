import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDollars } from '#shared/format.ts';
import { ButtonLink, type Look } from '#shared/ui/button.tsx';
import { Picture, type PictureSource } from '#shared/ui/picture.tsx';
import { useCart } from '../cart.ts';
import { useStoreTexts } from '../texts.ts';

interface PictureProps {
  image: PictureSource | null | undefined;
  sizes: string;
  alt?: string;
  className?: string;
  isFirstView?: boolean;
}

export function ProductPicture({ image, sizes, alt = '', className = '', isFirstView }: PictureProps): ReactNode {
  const shape = `arch aspect-3/4 flex-none ${className}`;
  if (image)
    return (
      <Picture
        {...{ image, sizes, alt }}
        loading={isFirstView ? 'eager' : 'lazy'}
        className={`${shape} object-cover`}
      />
    );
  return (
    <span className={`${shape} bg-sand text-clay grid place-items-center`}>
      <ShoppingBag className="size-1/3" strokeWidth={1} />
    </span>
  );
}

export function PriceRange({ variants }: { variants: { priceCents: number }[] }): ReactNode {
  const t = useStoreTexts();
  const prices = variants.map(({ priceCents }) => priceCents);
  const price = formatDollars(Math.min(...prices), 'short');
  return new Set(prices).size > 1 ? t('from', { price }) : price;
}

/** Nothing until the cart has something in it. */
export function CartLink(look: Look): ReactNode {
  const t = useStoreTexts();
  const count = useCart().items.reduce((total, { quantity }) => total + quantity, 0);
  if (count === 0) return null;
  return (
    <ButtonLink to="/store/cart" {...look}>
      <ShoppingBag className="size-5" /> {t('viewCart', { items: count })}
    </ButtonLink>
  );
}
