import { Plus, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminProductQuery,
  useAdminProductsQuery,
  type EditableProductFragment,
} from '#generated/store-products.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { NEW, useInLanguage } from '#shared/admin/editing.ts';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { PriceRange, ProductPicture } from '../components/product-parts.tsx';
import { ProductDialog } from './product-dialog.tsx';
import { useStoreAdminTexts } from './texts.ts';

/** Fetched anew, so that the form starts from the stock as it is now. */
function OpenProduct({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [{ data }] = useAdminProductQuery({ variables: { id }, requestPolicy: 'network-only' });
  const product = useLastKnown(id, data?.adminProduct);
  return product && <ProductDialog product={product} onClose={onClose} />;
}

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
  const inLanguage = useInLanguage();
  const query = useAdminProductsQuery({ variables: useListParams().page });
  const [openId, open] = useOpenItem();
  const close = (): void => open(null);
  const columns: Column<EditableProductFragment>[] = [
    {
      title: t('products.product'),
      cell: (product) => (
        <div className="flex items-center gap-3">
          <ProductPicture image={product.pictures[0]} sizes="48px" className="w-12 rounded-b-md" />
          <div className="min-w-0">
            <button
              type="button"
              aria-haspopup="dialog"
              className="link tap text-left"
              onClick={() => open(product.id)}
            >
              {inLanguage(product.name)}
            </button>
            <PublishingBadges item={product} />
          </div>
        </div>
      ),
    },
    { title: t('product.price'), cell: ({ variants }) => <PriceRange variants={variants} /> },
    { title: t('product.stock'), cell: ({ variants }) => <Stock variants={variants} /> },
  ];
  const addButton = (
    <Button isSmall variant="primary" onClick={() => open(NEW)}>
      <Plus className="size-5" /> {t('product.add')}
    </Button>
  );
  return (
    <AdminPage title={t('products.title')} description={t('products.description')} actions={addButton}>
      <ListToolbar />
      <PagedList
        query={query}
        connection={({ adminProducts }) => adminProducts}
        empty={{ icon: ShoppingBag, title: t('products.empty'), description: t('products.emptyText') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
      {openId === NEW ? (
        <ProductDialog onClose={close} />
      ) : (
        openId && <OpenProduct key={openId} id={openId} onClose={close} />
      )}
    </AdminPage>
  );
}
