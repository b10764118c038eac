import type { ReactNode } from 'react';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { useGivingTexts } from './texts.ts';

export function Gone({ list }: { list: 'donors' | 'batches' }): ReactNode {
  const t = useGivingTexts();
  return (
    <AdminPage title={t('gone')} description={t(`${list}.gone`)}>
      <div>
        <ButtonLink to={`/admin/giving/${list}`}>{t(`${list}.title`)}</ButtonLink>
      </div>
    </AdminPage>
  );
}
