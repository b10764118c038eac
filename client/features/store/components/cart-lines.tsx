import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { PricedCartQuery } from '#generated/store-checkout.ts';
import { formatDollars } from '#shared/format.ts';
import { Stepper } from '#shared/forms/stepper.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { MOST_OF_ONE, putInCart, type CartItem } from '../cart.ts';
import { useStoreTexts } from '../texts.ts';
import { ProductPicture } from './product-parts.tsx';

type Priced = PricedCartQuery['cart'];

function Line({ item, line }: { item: CartItem; line: Priced['lines'][number] }): ReactNode {
  const t = useStoreTexts();
  const { name, stock, unitCents } = line;
  const setQuantity = (quantity: number): void => putInCart({ ...item, quantity });
  return (
    <li className="border-line flex gap-4 border-b py-4 first:pt-0">
      <ProductPicture image={line.picture} sizes="72px" className="w-14 self-start rounded-b-lg sm:w-18" />
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap justify-between gap-x-4">
          <Link
            to={`/store/products/${line.productId}`}
            className="min-w-0 flex-[1_1_8rem] leading-snug font-semibold hover:underline"
          >
            {name}
          </Link>
          <span className="tabular-nums">{formatDollars(unitCents * item.quantity)}</span>
        </div>
        {unitCents !== item.seenCents && (
          <p className="text-clay text-base font-semibold">
            {t('cart.priceChanged', { before: formatDollars(item.seenCents), now: formatDollars(unitCents) })}
          </p>
        )}
        {stock !== null && stock < item.quantity && (
          <p className="text-danger text-base font-semibold">{stock ? t('left', { count: stock }) : t('soldOut')}</p>
        )}
        <div className="mt-2 flex flex-wrap items-center gap-x-2">
          <Stepper
            name={name}
            value={item.quantity}
            min={1}
            max={Math.min(stock ?? MOST_OF_ONE, MOST_OF_ONE)}
            onChange={setQuantity}
          />
          <Button isSmall variant="quiet" onClick={() => setQuantity(0)}>
            {t('cart.remove')} <span className="sr-only">{name}</span>
          </Button>
        </div>
      </div>
    </li>
  );
}

export function CartLines({ items, priced }: { items: CartItem[]; priced: Priced }): ReactNode {
  const t = useStoreTexts();
  const gone = items.filter(({ variantId }) => priced.goneIds.includes(variantId));
  return (
    <>
      {gone.length > 0 && (
        <Notice tone="error" className="mb-4">
          <p>{t('cart.gone', { count: gone.length })}</p>
          <Button isSmall className="mt-2" onClick={() => gone.forEach((item) => putInCart({ ...item, quantity: 0 }))}>
            {t('cart.removeGone')}
          </Button>
        </Notice>
      )}
      <ul className="mb-4">
        {items.map((item) => {
          const line = priced.lines.find(({ variantId }) => variantId === item.variantId);
          return line && <Line key={item.variantId} item={item} line={line} />;
        })}
      </ul>
    </>
  );
}
