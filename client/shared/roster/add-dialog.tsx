import type { ReactNode } from 'react';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { showToast } from '#shared/ui/toasts.tsx';
import { PeoplePicker, type Picked } from './people-picker.tsx';
import { useRosterTexts } from './texts.ts';

type Values = Picked & { whenFull: 'waitlist' | 'admit' };

type Participant = Omit<Picked, 'person'> & { personId?: string; whenFull: Values['whenFull'] | 'refuse' };

interface Props<Extra> {
  /** Null when there is no limit. */
  placesLeft: number | null;
  /** For a list that takes only people on record, and is never filled beyond its capacity. */
  isGroup?: boolean;
  /** For a list that takes parties. It also takes a name with no address. */
  party?: {
    initial: Extra;
    size: (values: Extra) => number;
    fields: (field: FormState<Extra>['field']) => ReactNode;
  };
  send: (participant: Participant, party: Extra) => Promise<MutationAnswer<MutationData>>;
  onClose: () => void;
  children?: ReactNode;
}

/** How staff put someone on any roster. */
export function AddDialog<Extra extends object>(props: Props<Extra>): ReactNode {
  const { placesLeft, isGroup, party, send, onClose, children } = props;
  const t = useRosterTexts();
  const blank = { person: null, firstName: '', lastName: '', email: '', phone: '', language: useLanguage().language };
  const isFull = (values: Extra): boolean => (party?.size(values) ?? 1) > (placesLeft ?? Infinity);
  const form = useForm({
    initial: { ...blank, whenFull: 'waitlist', ...party?.initial } as Values & Extra,
    send(values) {
      const { person, firstName, lastName, email, phone, language } = values;
      const whenFull = isFull(values) ? values.whenFull : 'refuse';
      return send({ personId: person?.id, firstName, lastName, email, phone, language, whenFull }, values);
    },
    onSuccess(_, values) {
      const name = values.person?.name ?? `${values.firstName} ${values.lastName}`.trim();
      // Whether they got a place is the server's to say, and the roster shows it.
      showToast({ title: t('add.done', { name }) });
      onClose();
    },
  });
  const field = form.field as FormState<Values>['field'];
  const submit =
    isGroup && !form.values.person ? () => Promise.resolve(showToast({ title: t('add.pickFirst') })) : form.submit;
  const choices = (['waitlist', 'admit'] as const).slice(0, isGroup ? 1 : 2);
  return (
    <FormDialog
      isWide={!isGroup}
      title={t('add.title')}
      submitLabel={t('add.submit')}
      form={{ ...form, submit }}
      onClose={onClose}
    >
      <PeoplePicker field={field} isRecordOnly={isGroup} needsAddress={!party} />
      {party?.fields(form.field)}
      {children}
      {isFull(form.values) && (
        <RadioCards
          {...field('whenFull')}
          label={placesLeft ? t('add.tooFew', { count: placesLeft }) : t('add.full')}
          choices={choices.map((value) => ({ value, label: t(`add.${value}`) }))}
        />
      )}
    </FormDialog>
  );
}
