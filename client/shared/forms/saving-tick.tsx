import { use, useState, type ComponentProps, type ReactNode } from 'react';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { Tick } from './fields.tsx';

interface Props<Data> extends ComponentProps<typeof Tick> {
  isOn: boolean;
  save: (isOn: boolean) => Promise<MutationAnswer<Data>>;
}

/** Saves as it is ticked, and springs back if that fails. */
export function SavingTick<Data extends MutationData>({ isOn, save, ...tick }: Props<Data>): ReactNode {
  const common = useCommonTexts();
  const act = useAction();
  const [ticked, setTicked] = useState<boolean>();
  if (ticked === isOn) setTicked(undefined);
  async function change(checked: boolean): Promise<void> {
    setTicked(checked);
    if (!(await act(save(checked), common('saved')))) setTicked(undefined);
  }
  return (
    <Tick
      {...tick}
      disabled={use(ReadOnly) || tick.disabled}
      checked={ticked ?? isOn}
      onChange={({ target }) => void change(target.checked)}
    />
  );
}
