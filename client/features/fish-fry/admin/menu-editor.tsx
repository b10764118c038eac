import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFishFryMenuSaveMutation, type WholeFishFryFragment } from '#generated/admin-fish-fry.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { useChurch } from '#shared/church/church.tsx';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { CheckboxField, SelectField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, useForm, type Bound } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { useFishFryAdminTexts } from './texts.ts';

interface Item {
  id: string | null;
  name: Bilingual;
  description: Bilingual;
  priceCents: number | null;
  isPlate: boolean;
  stock: number | null;
}

const NEW_ITEM: Item = {
  id: null,
  name: bothLanguages(),
  description: bothLanguages(),
  priceCents: null,
  isPlate: true,
  stock: null,
};
const SPACINGS = [15, 20, 30, 60];

function ItemFields({ items, index }: { items: Bound<Item[]>; index: number }): ReactNode {
  const t = useFishFryAdminTexts();
  const item = partOf(items, index);
  const others = items.value.filter((_, place) => place !== index);
  const number = index + 1;
  return (
    <div
      role="group"
      aria-label={t('menu.item', { number })}
      className="border-line grid grid-cols-1 gap-3 rounded-2xl border bg-white p-4"
    >
      <TranslatedField {...partOf(item, 'name')} label={t('name')} />
      <TranslatedField {...partOf(item, 'description')} label={t('menu.comesWith')} />
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        <MoneyField {...partOf(item, 'priceCents')} label={t('menu.price')} />
        <NumberField {...partOf(item, 'stock')} isOptional label={t('menu.stock')} />
      </div>
      <div className="flex flex-wrap items-center">
        <div className="mr-auto">
          <CheckboxField {...partOf(item, 'isPlate')} label={t('menu.isPlate')} />
        </div>
        <button
          type="button"
          className="icon-button"
          aria-label={t('menu.moveUp', { number })}
          disabled={index === 0}
          onClick={() => items.onChange(others.toSpliced(index - 1, 0, item.value))}
        >
          <ArrowUp className="size-5" />
        </button>
        <button
          type="button"
          className="icon-button text-danger"
          aria-label={t('menu.remove', { number })}
          onClick={() => items.onChange(others)}
        >
          <Trash2 className="size-5" />
        </button>
      </div>
    </div>
  );
}

export function MenuEditor({
  fry: { id, menu },
  onClose,
}: {
  fry: WholeFishFryFragment;
  onClose: () => void;
}): ReactNode {
  const t = useFishFryAdminTexts();
  const { takesPayments } = useChurch();
  const [, save] = useFishFryMenuSaveMutation();
  const { pickupMinutes, platesPerPickup, closesHoursBefore, paymentChoice } = menu;
  const saved = menu.items.map(({ name, description, ...item }): Item => ({
    id: item.id,
    name: bothLanguages(name),
    description: bothLanguages(description),
    priceCents: item.priceCents,
    isPlate: item.isPlate,
    stock: item.stock,
  }));
  const form = useForm({
    initial: {
      items: saved.length > 0 ? saved : [NEW_ITEM],
      pickupMinutes,
      platesPerPickup,
      closesHoursBefore,
      paymentChoice,
    },
    version: menu.version,
    send: (input, version) => save({ id, input, version }),
    onSuccess: useSavedThen(onClose),
  });
  const items = form.field('items');
  return (
    <FormDialog isWide title={t('menu.edit')} form={form} onClose={onClose}>
      <p className="text-soft">{t('menu.lead')}</p>
      {items.value.map((_, index) => (
        <ItemFields key={index} items={items} index={index} />
      ))}
      <FieldProblems problems={items.problems.filter(({ field }) => field === 'items')} />
      <Button isSmall className="justify-self-start" onClick={() => items.onChange([...items.value, NEW_ITEM])}>
        <Plus className="size-5" />
        {t('menu.add')}
      </Button>
      <div className={FIELD_PAIR}>
        <SelectField
          {...form.field('pickupMinutes')}
          label={t('menu.spacing')}
          choices={[...new Set([...SPACINGS, pickupMinutes])].map((value) => ({
            value,
            label: t('menu.everyMinutes', { minutes: value }),
          }))}
        />
        <NumberField {...form.field('platesPerPickup')} isOptional label={t('menu.platesPerPickup')} />
      </div>
      <NumberField
        {...form.field('closesHoursBefore')}
        isOptional
        label={t('menu.closes')}
        hint={t('menu.closesHint')}
      />
      <SelectField
        {...form.field('paymentChoice')}
        label={t('menu.payment')}
        hint={takesPayments ? undefined : t('menu.paymentsOff')}
        choices={(['either', 'online', 'door'] as const).map((value) => ({ value, label: t(`menu.pay.${value}`) }))}
      />
    </FormDialog>
  );
}
