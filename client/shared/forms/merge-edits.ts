export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** A list, and an object with an id, is one value: mixing two people's halves of it would make nonsense. */
const isSplittable = (value: unknown): value is Record<string, unknown> => isGroup(value) && !('id' in value);

/** The names of the fields that differ, such as `title.es`. */
export function changedFields(before: unknown, after: unknown, path: string[] = []): string[] {
  if (!isSplittable(before) || !isSplittable(after)) return isSame(before, after) ? [] : [path.join('.')];
  return Object.keys(after).flatMap((key) => changedFields(before[key], after[key], [...path, key]));
}

/** Their values, with each field that I changed laid over them. */
export function mergeEdits<Values>(opened: Values, mine: Values, theirs: Values): Values {
  if (!isSplittable(opened) || !isSplittable(mine) || !isSplittable(theirs))
    return isSame(opened, mine) ? theirs : mine;
  const fields = Object.keys(mine).map((key) => [key, mergeEdits(opened[key], mine[key], theirs[key])]);
  return Object.fromEntries(fields) as Values;
}
