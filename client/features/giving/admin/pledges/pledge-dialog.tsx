import type { ReactNode } from 'react';
import {
  usePledgeCreateMutation,
  usePledgeDeleteMutation,
  usePledgeUpdateMutation,
  type PledgeRowFragment,
} from '#generated/pledges.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useSavedThen } from '#shared/admin/editing.ts';
import { useToday } from '#shared/admin/use-today.ts';
import type { MutationData } from '#shared/api/outcome.ts';
import { CheckboxField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { choiceOf, useDonorLookup, type NamedDonor } from '../donors/donor-choice.ts';
import { DonorField } from '../donors/donor-field.tsx';
import { useFunds } from '../funds/use-funds.ts';
import { useGivingTexts } from '../texts.ts';

interface Props {
  pledge?: PledgeRowFragment;
  donor?: NamedDonor;
  onClose: () => void;
}

export function PledgeDialog({ pledge, donor, onClose }: Props): ReactNode {
  const t = useGivingTexts();
  const funds = useFunds();
  const lookUp = useDonorLookup();
  const year = useToday().slice(0, 4);
  const [, create] = usePledgeCreateMutation();
  const [, update] = usePledgeUpdateMutation();
  const [, remove] = usePledgeDeleteMutation();
  const initial = {
    personId: choiceOf(pledge?.donor ?? donor),
    fundId: pledge?.fund.id ?? '',
    cents: pledge?.cents ?? null,
    startsOn: pledge?.startsOn ?? `${year}-01-01`,
    endsOn: pledge?.endsOn ?? `${year}-12-31`,
    isForHousehold: pledge?.isForHousehold ?? false,
  };
  const form = useForm<typeof initial, MutationData>({
    initial,
    version: pledge?.version,
    async send(values, version) {
      const { id: personId = null, error } = await lookUp(values.personId);
      if (error) return { error };
      const input = { ...values, personId };
      return pledge ? update({ id: pledge.id, input, version }) : create({ input });
    },
    onSuccess: useSavedThen(onClose),
  });
  const deletion = pledge && (
    <DeleteButton
      title={t('pledges.delete')}
      consequence={t('pledges.deleteHint')}
      remove={() => remove({ id: pledge.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog title={t(pledge ? 'pledges.edit' : 'pledges.add')} form={form} onClose={onClose} extraAction={deletion}>
      <DonorField {...form.field('personId')} label={t('donor.label')} placeholder={t('donor.typeName')} isListInFlow />
      <SelectField
        {...form.field('fundId')}
        label={t('field.fund')}
        choices={[{ value: '', label: t('choose') }, ...funds.usable(pledge?.fund.id)]}
      />
      <MoneyField {...form.field('cents')} label={t('pledges.amount')} hint={t('pledges.amountHint')} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField {...form.field('startsOn')} type="date" label={t('from')} />
        <TextField {...form.field('endsOn')} type="date" label={t('to')} />
      </div>
      <CheckboxField
        {...form.field('isForHousehold')}
        label={t('pledges.household')}
        hint={t('pledges.householdHint')}
      />
    </FormDialog>
  );
}
