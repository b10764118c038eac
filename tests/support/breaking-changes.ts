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

/** `Type.field`, `Enum.value` or `Type`. The library gives only a sentence. */
function subjectOf(description) {
  const [, member, type] = /(\w+) (?:on input|was removed from \w+) type (\w+)/.exec(description) ?? [];
  return type ? `${type}.${member}` : (/\w+\.\w+/.exec(description) ?? /\w+/.exec(description))[0];
}

/** What would break a program written against the earlier schema. */
export function schemaBreaks(earlierSource, laterSource) {
  const [before, after] = [buildSchema(earlierSource), buildSchema(laterSource)];
  const newDefaults = findDangerousChanges(before, after).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE');
  const changes = [...findBreakingChanges(before, after), ...newDefaults].map(({ description }) => description);
  return [...changes, ...narrowedAccess(before, after)].map((description) => ({
    name: subjectOf(description),
    description,
  }));
}

/** The same for two results of `publicNames`: what is gone, and flags that an old command now requires. */
export function nameBreaks(before, after) {
  const isOfOldCommand = (line) => before.commands.some((old) => old.startsWith(line.split(' --')[0]));
  const asBreak = (what) => (line) => ({
    name: line.replace(/ \(required\)| ARGUMENT/g, ''),
    description: `${line} ${what}.`,
  });
  return [
    ...Object.keys(before)
      .flatMap((kind) => before[kind].filter((line) => !after[kind].includes(line)))
      .map(asBreak('is gone')),
    ...after.commands
      .filter((line) => line.endsWith('(required)') && isOfOldCommand(line) && !before.commands.includes(line))
      .map(asBreak('is new')),
  ];
}

/** The breaks that no entry written since the release names, in backticks, beside an upgrade step. */
export function undocumented(breaks, changelog, version) {
  const [since, release] = changelog.split(`\n## ${version}`);
  if (release === undefined) throw new Error(`CHANGELOG.md has no heading for ${version}`);
  const entries = since.split(/^(?:- |#)/m).filter((entry) => /\*\*Upgrade:\*\*\s+\S/.test(entry));
  return breaks
    .filter(({ name }) => !entries.some((entry) => entry.includes(`\`${name}\``)))
    .map(({ description }) => description);
}
