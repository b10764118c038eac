import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminProductQuery,
  useAdminProductsQuery,
  type EditableProductFragment,
} from '#generated/store-products.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { ContentTitle, ListPage } from '#shared/admin/list-page.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { PriceRange, ProductPicture } from '../components/product-parts.tsx';
import { ProductEditor } from './product-editor.tsx';
import { useStoreAdminTexts } from './texts.ts';

/** Fetched anew, so that the form starts from the stock as it is now. */
const useFreshProduct: typeof useAdminProductQuery = (options) =>
  useAdminProductQuery({ ...options, requestPolicy: 'network-only' });

function Stock({ variants }: Pick<EditableProductFragment, 'variants'>): ReactNode {
  const t = useStoreAdminTexts();
  const inLanguage = useInLanguage();
  return variants.map(({ id, name, stock, setAside }) => (
    <span key={id} className={`block ${stock === 0 ? 'text-danger font-semibold' : ''}`}>
      {[inLanguage(name), stock ?? t('products.uncounted')].filter((part) => part !== '').join(': ')}{' '}
      {setAside > 0 && (
        <span className="text-soft text-sm font-normal">{t('products.setAside', { count: setAside })}</span>
      )}
    </span>
  ));
}

export default function ProductsPage(): ReactNode {
  const t = useStoreAdminTexts();
  return (
    <ListPage
      title={t('products.title')}
      description={t('products.description')}
      add={t('product.add')}
      query={useAdminProductsQuery({ variables: useListParams().page })}
      isSearchable
      empty={{ icon: ShoppingBag, title: t('products.empty'), description: t('products.emptyText') }}
      itemQuery={useFreshProduct}
      editor={ProductEditor}
      columns={[
        {
          title: t('products.product'),
          cell: (product) => (
            <div className="flex items-center gap-3">
              <ProductPicture image={product.pictures[0]} sizes="48px" className="w-12 rounded-b-md" />
              <div className="min-w-0">
                <ContentTitle item={product} />
              </div>
            </div>
          ),
        },
        { title: t('product.price'), cell: ({ variants }) => <PriceRange variants={variants} /> },
        { title: t('product.stock'), cell: ({ variants }) => <Stock variants={variants} /> },
      ]}
    />
  );
}
