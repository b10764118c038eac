import type en from './locales/en.json';
import { useStaffTexts } from './texts.ts';

/** `admin:people` in a volunteer's words. */
export function useScopeName(): (scope: string) => string {
  const t = useStaffTexts();
  return (scope) => t(`scope.${scope.replace('admin:', '').replace('*', 'all') as keyof typeof en.scope}`);
}
