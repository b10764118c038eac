import { ImageUp, Plus, Star, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProductImageUploadMutation, type EditableProductFragment } from '#generated/store-products.ts';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { PICTURE_MEGABYTES, useUpload } from '#shared/admin/use-upload.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { ProductPicture } from '../components/product-parts.tsx';
import { useStoreAdminTexts } from './texts.ts';

const MOST_PICTURES = 6;

export interface VariantValues {
  id: string | null;
  name: Bilingual;
  priceCents: number | null;
  stock: string;
  stockSeen: number | null;
}

export function variantValues(variant?: EditableProductFragment['variants'][number]): VariantValues {
  const { id = null, priceCents = null, stock = null } = variant ?? {};
  return { id, name: bothLanguages(variant?.name), priceCents, stock: String(stock ?? ''), stockSeen: stock };
}

/** Text that is no count becomes -1, which the server refuses at this field. */
export function typedCount(text: string): number | null {
  const digits = text.trim().replace(/,(?=\d{3}$)/, '');
  if (!digits) return null;
  return /^\d{1,9}$/.test(digits) ? Number(digits) : -1;
}

export function VariantsField({
  setAside,
  ...variants
}: Bound<VariantValues[]> & { setAside: (id: string | null) => number }): ReactNode {
  const t = useStoreAdminTexts();
  const { value, onChange, problems, name } = variants;
  const hasOptions = value.length > 1;
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-3">
      <legend className="mb-2 text-base font-semibold">{t('product.variants')}</legend>
      {value.map(({ id, name: option }, index) => {
        const variant = partOf<VariantValues[], number>(variants, index);
        const held = setAside(id);
        return (
          <div
            key={id ?? index}
            role="group"
            aria-label={t('product.optionNumber', { number: index + 1 })}
            className="border-line grid grid-cols-1 gap-3 rounded-2xl border bg-white p-4"
          >
            {(hasOptions || option.en || option.es) && (
              <TranslatedField {...partOf(variant, 'name')} label={t('product.option')} />
            )}
            <div className="grid items-start gap-x-4 gap-y-3 sm:grid-cols-2">
              <MoneyField {...partOf(variant, 'priceCents')} label={t('product.price')} />
              <TextField
                {...partOf(variant, 'stock')}
                inputMode="numeric"
                autoComplete="off"
                label={t('product.stock')}
                hint={held ? t('product.besidesSetAside', { count: held }) : t('product.stockHint')}
              />
            </div>
            <FieldProblems problems={partOf(variant, 'id').problems} />
            {hasOptions && (
              <Button
                isSmall
                variant="quiet"
                className="justify-self-end"
                onClick={() => onChange(value.filter((_, at) => at !== index))}
              >
                {t('product.removeOption')}
              </Button>
            )}
          </div>
        );
      })}
      <FieldProblems problems={problems.filter(({ field }) => field === name)} />
      <Button
        isSmall
        className="justify-self-start"
        onClick={() => onChange([...value, { ...variantValues(), priceCents: value.at(-1)?.priceCents ?? null }])}
      >
        <Plus className="size-5" /> {t('product.addOption')}
      </Button>
    </fieldset>
  );
}

export function PicturesField({ value, onChange, problems }: Bound<EditableProductFragment['pictures']>): ReactNode {
  const upload = useUpload();
  const t = useStoreAdminTexts();
  const [, send] = useProductImageUploadMutation();
  async function add(files: File[]): Promise<void> {
    let pictures = value;
    for (const file of files.slice(0, MOST_PICTURES - value.length)) {
      const image = (await upload.start(send, file, PICTURE_MEGABYTES))?.image;
      if (!image) return;
      pictures = [...pictures, image];
      onChange(pictures);
    }
  }
  return (
    <fieldset disabled={upload.progress !== undefined} className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-2 text-base font-semibold">{t('product.pictures')}</legend>
      <ul className="flex flex-wrap gap-3 empty:hidden">
        {value.map((image, index) => {
          const others = value.filter((each) => each !== image);
          return (
            <li key={image.id}>
              <ProductPicture image={image} sizes="88px" className="w-22 rounded-b-lg" />
              <button
                type="button"
                className="icon-button"
                aria-label={t('product.makeMain', { number: index + 1 })}
                aria-pressed={index === 0}
                onClick={() => onChange([image, ...others])}
              >
                <Star className={`size-5 ${index === 0 ? 'fill-clay text-clay' : ''}`} />
              </button>
              <button
                type="button"
                className="icon-button"
                aria-label={t('product.removePicture', { number: index + 1 })}
                onClick={() => onChange(others)}
              >
                <X className="size-5" />
              </button>
            </li>
          );
        })}
      </ul>
      {value.length < MOST_PICTURES && (
        <FileButton
          isSmall
          multiple
          className="justify-self-start"
          accept={PICTURE_TYPES}
          onFiles={(files) => void add(files)}
        >
          <ImageUp className="size-5" /> {t('product.addPictures')}
        </FileButton>
      )}
      <p className="text-soft text-sm">{t('product.picturesHint', { limit: MOST_PICTURES })}</p>
      <UploadStatus upload={upload} />
      <FieldProblems problems={problems} />
    </fieldset>
  );
}
