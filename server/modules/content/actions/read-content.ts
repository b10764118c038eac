import type { Context } from '../../../platform/context.ts';
import { readChanges, type Reader } from '../../../platform/input.ts';
import { publishTime, type GivenPublishing } from '../../../platform/publishing.ts';
import { churchDetails } from '../../church/index.ts';

type Readers<Input, Row> = { [Name in keyof Input & keyof Row]?: Reader<Input[Name], Row[Name]> };

/** `readChanges`, with the input's `publishing` read into the row's `publishAt`. */
export async function readContent<Row, Input extends { publishing?: GivenPublishing | null }>(
  ctx: Context,
  input: Input,
  readers: Readers<Input, Row>,
): Promise<Partial<Row>> {
  const { timeZone } = await churchDetails(ctx);
  const all = { ...readers, publishing: publishTime(ctx.now, timeZone) } as Record<string, Reader<unknown, unknown>>;
  const { publishing, ...changes } = readChanges(input as Record<string, unknown>, all);
  return (publishing === undefined ? changes : { ...changes, publishAt: publishing }) as Partial<Row>;
}
