import type en from './locales/en.json';
import { useStaffTexts } from './texts.ts';

export const scopeKey = (scope: string): keyof typeof en.scope =>
  scope.replace('admin:', '').replace('*', 'all') as keyof typeof en.scope;

/** `admin:people` in a volunteer's words. */
export function useScopeName(): (scope: string) => string {
  const t = useStaffTexts();
  return (scope) => t(`scope.${scopeKey(scope)}`);
}
