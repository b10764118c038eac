import type { ReactNode } from 'react';
import { SearchBox } from '#shared/ui/list-controls.tsx';
import { useAdminTexts } from './texts.ts';

export { ListSelect } from '#shared/ui/list-controls.tsx';

export function ListToolbar({ children }: { children?: ReactNode }): ReactNode {
  const t = useAdminTexts();
  return (
    <div className="list-filters flex flex-wrap gap-2">
      <SearchBox label={t('list.search')} />
      {children}
    </div>
  );
}
