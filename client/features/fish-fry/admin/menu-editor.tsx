import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFishFryMenuSaveMutation, type WholeFishFryFragment } from '#generated/admin-fish-fry.ts';
import { Editor } from '#shared/admin/editor.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { CheckboxField, SelectField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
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

export function MenuEditor({ fry, onClose }: { fry: WholeFishFryFragment; onClose: () => void }): ReactNode {
  const { id, menu } = fry;
  const t = useFishFryAdminTexts();
  const { takesPayments } = useChurch();
  const { pickupMinutes, platesPerPickup, closesHoursBefore, paymentChoice } = menu;
  const saved = menu.items.map(({ name, description, ...item }): Item => ({
    id: item.id,
    name: bothLanguages(name),
    description: bothLanguages(description),
    priceCents: item.priceCents,
    isPlate: item.isPlate,
    stock: item.stock,
  }));
  return (
    <Editor
      {...{ item: { id, version: menu.version }, onClose }}
      title={t('menu.edit')}
      update={useFishFryMenuSaveMutation()}
      initial={{
        items: saved.length > 0 ? saved : [NEW_ITEM],
        pickupMinutes,
        platesPerPickup,
        closesHoursBefore,
        paymentChoice,
      }}
    >
      {({ field, values: { items } }) => (
        <>
          <p className="text-soft">{t('menu.lead')}</p>
          {items.map((_, index) => (
            <ItemFields key={index} items={field('items')} index={index} />
          ))}
          <FieldProblems problems={field('items').problems.filter((problem) => problem.field === 'items')} />
          <Button isSmall className="justify-self-start" onClick={() => field('items').onChange([...items, NEW_ITEM])}>
            <Plus className="size-5" />
            {t('menu.add')}
          </Button>
          <div className={FIELD_PAIR}>
            <SelectField
              {...field('pickupMinutes')}
              label={t('menu.spacing')}
              choices={[...new Set([...SPACINGS, pickupMinutes])].map((value) => ({
                value,
                label: t('menu.everyMinutes', { minutes: value }),
              }))}
            />
            <NumberField {...field('platesPerPickup')} isOptional label={t('menu.platesPerPickup')} />
          </div>
          <NumberField
            {...field('closesHoursBefore')}
            isOptional
            label={t('menu.closes')}
            hint={t('menu.closesHint')}
          />
          <SelectField
            {...field('paymentChoice')}
            label={t('menu.payment')}
            hint={takesPayments ? undefined : t('menu.paymentsOff')}
            choices={(['either', 'online', 'door'] as const).map((value) => ({ value, label: t(`menu.pay.${value}`) }))}
          />
        </>
      )}
    </Editor>
  );
}
