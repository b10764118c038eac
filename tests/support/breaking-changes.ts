import { buildSchema, findBreakingChanges, findDangerousChanges, getDirectiveValues, isObjectType } from 'graphql';

/** What a caller needs for a field: nothing, `signedIn`, or scopes. */
function needsOf(schema, { astNode }) {
  const given = (name) => getDirectiveValues(schema.getDirective(name), astNode);
  return given('scope')?.requires ?? (given('signedIn') ? ['signedIn'] : []);
}

function narrowedAccess(before, after) {
  return Object.values(before.getTypeMap())
    .filter((type) => isObjectType(type) && !type.name.startsWith('__'))
    .flatMap((type) =>
      Object.values(type.getFields()).flatMap((field) => {
        const now = after.getType(type.name)?.getFields?.()[field.name];
        const added = now ? needsOf(after, now).filter((need) => !needsOf(before, field).includes(need)) : [];
        return added.map((need) => `${type.name}.${field.name} now needs ${need}.`);
      }),
    );
}

/** What would break a program written against the earlier schema, in sentences. */
export function breakingChanges(earlierSource, laterSource) {
  const [before, after] = [buildSchema(earlierSource), buildSchema(laterSource)];
  const newDefaults = findDangerousChanges(before, after).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE');
  const changes = [...findBreakingChanges(before, after), ...newDefaults].map(({ description }) => description);
  return [...changes, ...narrowedAccess(before, after)];
}
