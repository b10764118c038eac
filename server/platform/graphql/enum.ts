import { registerEnumType } from 'type-graphql';

type DescribedValues = Record<string, { description: string }>;

const isList = (values: readonly string[] | DescribedValues): values is readonly string[] => Array.isArray(values);

/** An API enum whose names are the stored values, given as a list or each with its description. */
export function enumOf(
  name: string,
  values: readonly string[] | DescribedValues,
  description: string,
): Record<string, string> {
  const type = Object.fromEntries((isList(values) ? values : Object.keys(values)).map((value) => [value, value]));
  registerEnumType(type, { name, description, valuesConfig: isList(values) ? {} : values });
  return type;
}
