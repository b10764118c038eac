import type { ReactNode } from 'react';
import { useAdmin } from '#shared/admin/admin.ts';
import { CheckboxField, TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import type { Bound, FormState } from '#shared/forms/use-form.ts';
import { useFollowUpTexts } from './texts.ts';

export const STAFF_KINDS = ['visitorCard', 'hospital', 'funeral', 'benevolence', 'other'] as const;

export interface Details {
  title: string;
  message: string;
  cents: number | null;
}

export const needsTitle = (kind: string): boolean => kind === 'other' || kind === 'firstVisit';

export function DetailFields({ kind, field }: { kind: string; field: FormState<Details>['field'] }): ReactNode {
  const t = useFollowUpTexts();
  return (
    <>
      {needsTitle(kind) && <TextField label={t('title')} autoComplete="off" {...field('title')} />}
      {kind === 'benevolence' && <MoneyField label={t('amount')} {...field('cents')} />}
      <TextAreaField isOptional rows={3} label={t('details')} hint={t('detailsHint')} {...field('message')} />
    </>
  );
}

export function ConfidentialField(bound: Bound<boolean>): ReactNode {
  const t = useFollowUpTexts();
  const hint = t(useAdmin().can('admin:pastoral') ? 'confidentialHint' : 'confidentialHandOver');
  return <CheckboxField label={t('confidential')} hint={hint} {...bound} />;
}
