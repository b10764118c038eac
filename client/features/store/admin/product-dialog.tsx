import type { ReactNode } from 'react';
import {
  useProductCreateMutation,
  useProductDeleteMutation,
  useProductUpdateMutation,
  type EditableProductFragment,
} from '#generated/store-products.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useInLanguage, useSavedThen, waitingFor } from '#shared/admin/editing.ts';
import { useUpload } from '#shared/admin/use-upload.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useChurch } from '#shared/church/church.tsx';
import { CheckboxField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { PicturesField, typedCount, VariantsField, variantValues } from './product-fields.tsx';
import { useStoreAdminTexts } from './texts.ts';

export function ProductDialog({
  product,
  onClose,
}: {
  product?: EditableProductFragment;
  onClose: () => void;
}): ReactNode {
  const t = useStoreAdminTexts();
  const { timeZone } = useChurch();
  const inLanguage = useInLanguage();
  const upload = useUpload();
  const [, create] = useProductCreateMutation();
  const [, update] = useProductUpdateMutation();
  const [, remove] = useProductDeleteMutation();
  const form = useForm({
    initial: {
      name: bothLanguages(product?.name),
      description: bothLanguages(product?.description),
      variants: product?.variants.map(variantValues) ?? [variantValues()],
      pictureIds: product?.pictures ?? [],
      isTaxable: product?.isTaxable ?? true,
      publishing: publishingOf(product, timeZone),
    },
    version: product?.version,
    send(values, version): Promise<MutationAnswer<MutationData>> {
      const variants = values.variants.map((variant) => ({ ...variant, stock: typedCount(variant.stock) }));
      const input = { ...values, variants, pictureIds: values.pictureIds.map(({ id }) => id) };
      return product ? update({ id: product.id, input, version }) : create({ input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const deleteButton = product && (
    <DeleteButton
      title={t('product.deleteTitle', { name: inLanguage(product.name) })}
      consequence={t('product.deleteConsequence')}
      remove={() => remove({ id: product.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(product ? 'product.edit' : 'product.add')}
      form={waitingFor(upload, form)}
      extraAction={deleteButton}
      onClose={onClose}
    >
      <TranslatedField {...form.field('name')} label={t('product.name')} />
      <TranslatedField {...form.field('description')} label={t('product.about')} isLong />
      <PicturesField {...form.field('pictureIds')} upload={upload} />
      <VariantsField
        {...form.field('variants')}
        setAside={(id) => product?.variants.find((each) => each.id === id)?.setAside ?? 0}
      />
      <CheckboxField {...form.field('isTaxable')} label={t('product.isTaxable')} hint={t('product.isTaxableHint')} />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
