import type { ReactNode } from 'react';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useSchedulingTexts } from './texts.ts';

const REACHES = ['one', 'following', 'all'] as const;
export type Reach = (typeof REACHES)[number];

export function ReachField(bound: Bound<Reach>): ReactNode {
  const t = useSchedulingTexts();
  const choices = REACHES.map((value) => ({ value, label: t(`reach.${value}`) }));
  return <RadioCards {...bound} label={t('reach.label')} choices={choices} />;
}
