import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useStorePageQuery, type ShownProductFragment } from '#generated/store.ts';
import { ActingFor } from '#shared/acting/acting.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { CartLink, PriceRange, ProductPicture } from '../components/product-parts.tsx';
import { StoreTerms } from '../components/store-terms.tsx';
import { useStoreTexts } from '../texts.ts';

const SHELF =
  'grid grid-cols-[repeat(auto-fill,minmax(min(100%,max(7rem,40%)),1fr))] gap-x-5 gap-y-10 md:grid-cols-3 md:gap-x-8 xl:grid-cols-5';

function Badges({ product }: { product: ShownProductFragment }): ReactNode {
  const t = useStoreTexts();
  return (
    <p className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
      {product.variants.every(({ stock }) => stock === 0) && <Badge tone="error">{t('soldOut')}</Badge>}
      {product.isSample && <Badge>{t('sample')}</Badge>}
    </p>
  );
}

function Featured({ product }: { product: ShownProductFragment }): ReactNode {
  const t = useStoreTexts();
  return (
    <li className="col-span-full grid items-center gap-x-10 gap-y-6 md:grid-cols-[1fr_1.25fr] md:pb-8 lg:gap-x-20">
      <div className="arch border-clay/40 mx-auto w-full max-w-[280px] border p-2.5 md:max-w-[440px]">
        <ProductPicture
          isFirstView
          image={product.pictures[0]}
          sizes="(min-width: 768px) 420px, 260px"
          className="w-full rounded-b-xl"
        />
      </div>
      <div className="min-w-0">
        <p className="eyebrow mb-3">{t('newest')}</p>
        <h2 className="text-title">{product.name}</h2>
        <p className="text-soft measure mt-4 line-clamp-4">{product.description}</p>
        <p className="font-display mt-4 text-2xl">
          <PriceRange variants={product.variants} />
        </p>
        <Badges product={product} />
        <ButtonLink variant="primary" className="mt-6" to={`/store/products/${product.id}`}>
          {t('seeProduct')} <span className="sr-only">{product.name}</span>
        </ButtonLink>
      </div>
    </li>
  );
}

function Shelved({ product }: { product: ShownProductFragment }): ReactNode {
  return (
    <li>
      <Link to={`/store/products/${product.id}`} className="group block rounded-xl">
        <ProductPicture
          image={product.pictures[0]}
          sizes="(min-width: 1280px) 220px, (min-width: 768px) 30vw, 45vw"
          className="w-full transition group-hover:brightness-105"
        />
        <h2 className="mt-3 text-lg leading-snug underline-offset-4 group-hover:underline md:text-xl">
          {product.name}
        </h2>
        <p className="text-soft mt-0.5">
          <PriceRange variants={product.variants} />
        </p>
        <Badges product={product} />
      </Link>
    </li>
  );
}

export default function StorePage(): ReactNode {
  const t = useStoreTexts();
  const { after, before } = useListParams().page;
  const isMember = useSession().status === 'member';
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        <CartLink variant="primary" />
        {isMember && <ButtonLink to="/store/orders">{t('history.title')}</ButtonLink>}
      </PageHeader>
      <Loaded
        query={useStorePageQuery({ variables: { after, before } })}
        placeholder={<Skeleton className={`shell pb-16 ${SHELF}`} shape="arch aspect-3/4" />}
      >
        {({ products: { nodes, pageInfo }, store }) => (
          <>
            <div className="shell pt-6 pb-16 md:pb-24">
              <ActingFor className="mb-8" />
              {nodes.length === 0 && (
                <EmptyState icon={ShoppingBag} title={t('empty.title')} description={t('empty.text')} />
              )}
              <ul className={SHELF}>
                {nodes.map((product, index) =>
                  index === 0 && !pageInfo.hasPreviousPage ? (
                    <Featured key={product.id} product={product} />
                  ) : (
                    <Shelved key={product.id} product={product} />
                  ),
                )}
              </ul>
              <Pager pageInfo={pageInfo} />
            </div>
            {nodes.length > 0 && <StoreTerms store={store} />}
          </>
        )}
      </Loaded>
    </>
  );
}
