import type { ReactNode } from 'react';
import type { Problem } from '#shared/api/outcome.ts';
import type { FormStatus } from '#shared/forms/use-form.ts';
import { useCounterTexts } from './texts.ts';

export const isUnanswered = (problems: Problem[]): boolean => problems.some(({ code }) => code === 'FAILED');

/** A sale that got no answer may be recorded already. Changed and sent again, it would count twice or only in part. */
export function HeldSale({ form, children }: { form: FormStatus; children: ReactNode }): ReactNode {
  const t = useCounterTexts();
  const isHeld = isUnanswered(form.problems);
  return (
    <>
      <fieldset disabled={isHeld || form.isSubmitting} className="grid min-w-0 grid-cols-1 gap-5">
        {children}
      </fieldset>
      {isHeld && <p className="font-semibold">{t('held')}</p>}
    </>
  );
}
