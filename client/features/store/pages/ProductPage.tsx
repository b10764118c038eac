import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { useProductPageQuery, type ShownProductFragment } from '#generated/store.ts';
import { ActingFor } from '#shared/acting/acting.tsx';
import { formatDollars } from '#shared/format.ts';
import { Stepper } from '#shared/forms/stepper.tsx';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Badge, Notice } from '#shared/ui/notice.tsx';
import { Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { MOST_LINES, MOST_OF_ONE, putInCart, useCart } from '../cart.ts';
import { CartLink, ProductPicture } from '../components/product-parts.tsx';
import { StoreTerms } from '../components/store-terms.tsx';
import { useStoreTexts } from '../texts.ts';

const FEW = 5;

function Pictures({ product: { pictures, name } }: { product: ShownProductFragment }): ReactNode {
  const t = useStoreTexts();
  const [shown, show] = useState(0);
  return (
    <div className="mx-auto w-full max-w-[280px] md:max-w-[460px]">
      <div className="arch border-clay/40 border p-2.5">
        <ProductPicture
          isFirstView
          image={pictures[shown]}
          alt={name}
          sizes="(min-width: 768px) 440px, 260px"
          className="w-full rounded-b-xl"
        />
      </div>
      <div className="mt-3 flex flex-wrap justify-center gap-2 empty:hidden">
        {pictures.length > 1 &&
          pictures.map((image, index) => (
            <button
              key={index}
              type="button"
              aria-pressed={index === shown}
              className="arch aria-pressed:border-clay rounded-b-lg border-2 border-transparent p-0.5"
              onClick={() => show(index)}
            >
              <ProductPicture
                image={image}
                alt={t('picture', { number: index + 1 })}
                sizes="48px"
                className="w-12 rounded-b-md"
              />
            </button>
          ))}
      </div>
    </div>
  );
}

function Buying({ product: { name, variants } }: { product: ShownProductFragment }): ReactNode {
  const t = useStoreTexts();
  const isHydrated = useHydrated();
  const { items } = useCart();
  const [chosenId, choose] = useState<string>();
  const [wanted, setWanted] = useState(1);
  const variant =
    variants.find(({ id }) => id === chosenId) ?? variants.find(({ stock }) => stock !== 0) ?? variants[0];
  if (!variant) return null;
  const { id: variantId, stock, priceCents } = variant;
  const inCart = items.find((item) => item.variantId === variantId)?.quantity ?? 0;
  const isCartFull = inCart === 0 && items.length >= MOST_LINES;
  const room = isCartFull ? 0 : Math.min(stock ?? MOST_OF_ONE, MOST_OF_ONE) - inCart;
  const quantity = Math.max(1, Math.min(wanted, room));
  function add(): void {
    putInCart({ variantId, quantity: inCart + quantity, seenCents: priceCents });
    setWanted(1);
  }
  return (
    <fieldset disabled={!isHydrated} className="mt-6 grid min-w-0 grid-cols-1 gap-5">
      {variants.length > 1 && (
        <div role="group" aria-label={t('options')} className="flex flex-wrap gap-2">
          {variants.map((each) => (
            <button
              key={each.id}
              type="button"
              aria-pressed={each === variant}
              className="chip"
              onClick={() => choose(each.id)}
            >
              <span className={each.stock === 0 ? 'line-through' : ''}>{each.name}</span>
              {each.stock === 0 && <span className="sr-only">{t('soldOut')}</span>}
            </button>
          ))}
        </div>
      )}
      <p aria-live="polite" className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <span className="font-display text-3xl">{formatDollars(priceCents)}</span>
        {stock !== null && stock <= FEW && (
          <Badge tone={stock ? 'info' : 'error'}>{stock ? t('left', { count: stock }) : t('soldOut')}</Badge>
        )}
      </p>
      {stock !== 0 && (
        <div className="flex flex-wrap items-center gap-3">
          <Stepper name={name} value={quantity} min={1} max={room} onChange={setWanted} />
          <Button variant={inCart ? 'outline' : 'primary'} disabled={room < 1} onClick={add}>
            {t('addToCart')}
          </Button>
        </div>
      )}
      <div role="status">
        {inCart > 0 && <Notice tone="success">{t('inCart', { count: inCart })}</Notice>}
        {isCartFull && <Notice>{t('cart.full', { limit: MOST_LINES })}</Notice>}
      </div>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
        <CartLink variant={inCart ? 'primary' : 'outline'} />
        <Link to="/store" className="link tap">
          {t('keepLooking')}
        </Link>
      </div>
    </fieldset>
  );
}

export default function ProductPage(): ReactNode {
  const t = useStoreTexts();
  const { id = '' } = useParams();
  return (
    <Loaded query={useProductPageQuery({ variables: { id } })} placeholder={<LoadingPage />}>
      {({ product, store }) =>
        product ? (
          <>
            <PageMeta
              title={product.name}
              description={product.description.slice(0, 200) || t('description')}
              image={product.pictures[0]}
            />
            <div
              key={product.id}
              className="shell grid grid-cols-1 items-center gap-x-16 gap-y-8 pt-8 pb-16 md:grid-cols-2 md:pt-12"
            >
              <ActingFor className="col-span-full" />
              <Pictures product={product} />
              <div>
                <p className="eyebrow mb-3">{t(product.isSample ? 'sample' : 'title')}</p>
                <h1 className="text-title">{product.name}</h1>
                <p className="text-soft measure mt-4 whitespace-pre-line">{product.description}</p>
                <Buying product={product} />
              </div>
            </div>
            <StoreTerms store={store} />
          </>
        ) : (
          <NotFoundPage />
        )
      }
    </Loaded>
  );
}
