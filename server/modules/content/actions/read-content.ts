import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { publishTime, type GivenPublishing } from '#platform/database/publishing.ts';
import { readChanges, type Validator } from '#platform/input.ts';

type Validators<Input, Row> = { [Name in keyof Input & keyof Row]?: Validator<Input[Name], Row[Name]> };

/** `readChanges`, with the input's `publishing` read into the row's `publishAt`. */
export async function readContent<Row, Input extends { publishing?: GivenPublishing | null }>(
  ctx: Context,
  input: Input,
  validators: Validators<Input, Row>,
): Promise<Partial<Row>> {
  const { timeZone } = await churchDetails(ctx);
  const all = { ...validators, publishing: publishTime(ctx.now, timeZone) } as Record<
    string,
    Validator<unknown, unknown>
  >;
  const { publishing, ...changes } = readChanges(input as Record<string, unknown>, all);
  return (publishing === undefined ? changes : { ...changes, publishAt: publishing }) as Partial<Row>;
}

/** For a new row: the named fields are read even when omitted, so that a required one is reported. */
export function withEvery<Input extends object>(input: Input, names: (keyof Input)[]): Input {
  return { ...input, ...Object.fromEntries(names.map((name) => [name, input[name] ?? null])) };
}
