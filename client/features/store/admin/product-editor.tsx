import type { ReactNode } from 'react';
import {
  useProductCreateMutation,
  useProductDeleteMutation,
  useProductUpdateMutation,
  type EditableProductFragment,
} from '#generated/store-products.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { CheckboxField } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { PicturesField, typedCount, VariantsField, variantValues } from './product-fields.tsx';
import { useStoreAdminTexts } from './texts.ts';

export function ProductEditor({ item, onClose }: EditorProps<EditableProductFragment>): ReactNode {
  const t = useStoreAdminTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t(item ? 'product.edit' : 'product.add')}
      create={useProductCreateMutation()}
      update={useProductUpdateMutation()}
      deletion={{ remove: useProductDeleteMutation(), consequence: t('product.deleteConsequence') }}
      initial={{
        name: bothLanguages(item?.name),
        description: bothLanguages(item?.description),
        variants: item?.variants.map(variantValues) ?? [variantValues()],
        pictureIds: item?.pictures ?? [],
        isTaxable: item?.isTaxable ?? true,
      }}
      toInput={(values) => ({
        ...values,
        variants: values.variants.map((variant) => ({ ...variant, stock: typedCount(variant.stock) })),
        pictureIds: values.pictureIds.map(({ id }) => id),
      })}
      isPublishable
    >
      {({ field }) => (
        <>
          <TranslatedField {...field('name')} label={t('product.name')} />
          <TranslatedField {...field('description')} label={t('product.about')} isLong />
          <PicturesField {...field('pictureIds')} />
          <VariantsField
            {...field('variants')}
            setAside={(id) => item?.variants.find((each) => each.id === id)?.setAside ?? 0}
          />
          <CheckboxField {...field('isTaxable')} label={t('product.isTaxable')} hint={t('product.isTaxableHint')} />
        </>
      )}
    </Editor>
  );
}
