import type { ReactNode } from 'react';
import type { PhotoCategory } from '#generated/admin-photos.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { TranslatedField } from '#shared/forms/translated-field.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { CATEGORIES } from '../categories.ts';
import { useGalleryTexts } from '../texts.ts';
import { useGalleryAdminTexts } from './texts.ts';

export interface PhotoDetails {
  title: Bilingual;
  category: PhotoCategory | null;
  eventDate: string;
}

export function PhotoFields({
  title,
  category,
  eventDate,
}: { [Name in keyof PhotoDetails]: Bound<PhotoDetails[Name]> }): ReactNode {
  const t = useGalleryAdminTexts();
  const gallery = useGalleryTexts();
  const categories = CATEGORIES.map((value) => ({ value, label: gallery(`category.${value}`) }));
  return (
    <>
      <TranslatedField {...title} label={t('caption')} />
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField
          {...category}
          label={t('category')}
          choices={[{ value: null, label: t('noCategory') }, ...categories]}
        />
        <TextField {...eventDate} label={t('date')} type="date" isOptional />
      </div>
    </>
  );
}
