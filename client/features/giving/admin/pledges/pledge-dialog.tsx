import type { ReactNode } from 'react';
import {
  usePledgeCreateMutation,
  usePledgeDeleteMutation,
  usePledgeUpdateMutation,
  type PledgeRowFragment,
} from '#generated/pledges.ts';
import { Editor, FieldRow } from '#shared/admin/editor.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { CheckboxField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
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
  return (
    <Editor
      isNarrow
      {...{ item: pledge, onClose }}
      title={t(pledge ? 'pledges.edit' : 'pledges.add')}
      deletion={{ remove: usePledgeDeleteMutation(), title: t('pledges.delete'), consequence: t('pledges.deleteHint') }}
      initial={{
        personId: choiceOf(pledge?.donor ?? donor),
        fundId: pledge?.fund.id ?? '',
        cents: pledge?.cents ?? null,
        startsOn: pledge?.startsOn ?? `${year}-01-01`,
        endsOn: pledge?.endsOn ?? `${year}-12-31`,
        isForHousehold: pledge?.isForHousehold ?? false,
      }}
      save={async (values, version) => {
        const { id: personId = null, error } = await lookUp(values.personId);
        if (error) return { error };
        const input = { ...values, personId };
        return pledge ? update({ id: pledge.id, input, version }) : create({ input });
      }}
    >
      {({ field }) => (
        <>
          <DonorField {...field('personId')} label={t('donor.label')} placeholder={t('donor.typeName')} isListInFlow />
          <SelectField
            {...field('fundId')}
            label={t('field.fund')}
            choices={[{ value: '', label: t('choose') }, ...funds.usable(pledge?.fund.id)]}
          />
          <MoneyField {...field('cents')} label={t('pledges.amount')} hint={t('pledges.amountHint')} />
          <FieldRow>
            <TextField {...field('startsOn')} type="date" label={t('from')} />
            <TextField {...field('endsOn')} type="date" label={t('to')} />
          </FieldRow>
          <CheckboxField
            {...field('isForHousehold')}
            label={t('pledges.household')}
            hint={t('pledges.householdHint')}
          />
        </>
      )}
    </Editor>
  );
}
