/** For a new row: the named fields are read even when omitted, so that a required one is reported. */
export function withEvery<Input extends object>(input: Input, names: (keyof Input)[]): Input {
  return { ...input, ...Object.fromEntries(names.map((name) => [name, input[name] ?? null])) };
}
