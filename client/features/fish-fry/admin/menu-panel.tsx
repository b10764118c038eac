import { UtensilsCrossed } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { WholeFishFryFragment } from '#generated/admin-fish-fry.ts';
import { Table } from '#shared/admin/table.tsx';
import { formatDollars, useFormat } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { MenuEditor } from './menu-editor.tsx';
import { useFishFryAdminTexts } from './texts.ts';

export function MenuPanel({ fry }: { fry: WholeFishFryFragment }): ReactNode {
  const t = useFishFryAdminTexts();
  const format = useFormat();
  const [isEditing, setEditing] = useState(false);
  const { items, pickups } = fry.offer;
  const editButton = (
    <Button isSmall className="justify-self-start" onClick={() => setEditing(true)}>
      {t('menu.edit')}
    </Button>
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      {items.length === 0 ? (
        <EmptyState icon={UtensilsCrossed} title={t('menu.emptyTitle')} description={t('menu.emptyDescription')}>
          {editButton}
        </EmptyState>
      ) : (
        <>
          {editButton}
          <Table
            rows={items}
            columns={[
              {
                title: t('name'),
                cell: ({ name, description }) => (
                  <>
                    <strong>{name}</strong>
                    <span className="text-soft block text-sm">{description}</span>
                  </>
                ),
              },
              { title: t('menu.price'), cell: ({ priceCents }) => formatDollars(priceCents) },
              { title: t('menu.left'), cell: ({ left }) => left ?? t('menu.unlimited') },
            ]}
          />
          <p className="text-soft">
            {t(`menu.pay.${fry.menu.paymentChoice}`)}.{' '}
            {pickups.length > 0 &&
              t('menu.times', { times: pickups.map(({ time }) => format.clockTime(time)).join(' · ') })}
          </p>
        </>
      )}
      {isEditing && <MenuEditor fry={fry} onClose={() => setEditing(false)} />}
    </div>
  );
}
