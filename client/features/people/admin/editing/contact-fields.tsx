import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ContactKind, OtherContactInput } from '#generated/people-lists.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { EmailField, PhoneField, SelectField } from '#shared/forms/fields.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { usePeopleTexts } from '../texts.ts';

export type Contact = Required<OtherContactInput>;

const KINDS = { phone: ['mobile', 'home', 'work'], email: ['home', 'work'] } as const;

export function KindField({
  channel,
  ...field
}: Bound<ContactKind | null> & { channel: Contact['channel'] }): ReactNode {
  const t = usePeopleTexts();
  const choices = KINDS[channel].map((value) => ({ value, label: t(`contacts.kinds.${value}`) }));
  return <SelectField {...field} label={t('contacts.kind')} choices={[{ value: null, label: '—' }, ...choices]} />;
}

/** The phones and emails besides the main ones. */
export function OtherContactsField({
  onMakeMain,
  ...list
}: Bound<Contact[]> & { onMakeMain: (index: number) => void }): ReactNode {
  const t = usePeopleTexts();
  const { value, onChange } = list;
  return (
    <div className="grid grid-cols-1 gap-3">
      {value.map(({ channel }, index) => {
        const contact = partOf(list, index);
        const Field = channel === 'email' ? EmailField : PhoneField;
        return (
          <div key={index} className="border-line flex flex-wrap items-end gap-3 rounded-2xl border p-3">
            <div className="min-w-0 flex-[3_1_13rem]">
              <Field
                {...partOf(contact, 'address')}
                label={t(`contacts.other.${channel}`)}
                autoComplete="off"
                placeholder=""
              />
            </div>
            <div className="min-w-0 flex-[1_1_7rem]">
              <KindField {...partOf(contact, 'kind')} channel={channel} />
            </div>
            <div className="ml-auto flex items-center">
              <Button isSmall variant="quiet" onClick={() => onMakeMain(index)}>
                {t('contacts.makeMain')}
              </Button>
              <button
                type="button"
                className="icon-button"
                aria-label={t('contacts.remove', { address: contact.value.address })}
                onClick={() => onChange(value.toSpliced(index, 1))}
              >
                <X className="size-5" />
              </button>
            </div>
          </div>
        );
      })}
      {value.length > 0 && <p className="text-soft text-sm">{t('contacts.hint')}</p>}
      <div className="flex flex-wrap gap-2">
        {(['phone', 'email'] as const).map((channel) => (
          <Button key={channel} isSmall onClick={() => onChange([...value, { channel, address: '', kind: null }])}>
            <Plus className="size-4" /> {t(`contacts.add.${channel}`)}
          </Button>
        ))}
      </div>
      <FieldProblems problems={list.problems.filter(({ field }) => field === list.name)} />
    </div>
  );
}
