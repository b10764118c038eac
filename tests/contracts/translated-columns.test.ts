import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { modules } from '#server/app/modules.ts';

/** Translated columns that no one edits, each with its reason. */
const NOT_EDITED = {
  'Answer.question': 'a copy of what was asked, kept as it was',
  'Answer.value': "a person's own answer",
  'Difference.after': "a person's own detail",
  'Difference.before': "a person's own detail",
  'Difference.label': 'written by the program',
  'InboxItem.subject': 'a copy of what the person chose, kept as it was',
  'Notice.title': 'written by the program',
  'Occurrence.standingNote': 'the note of a cancelled date, set aside until the date is put back',
  'OrderLine.name': 'a copy of what was ordered, kept as it was',
  'RelativeAct.detail': 'written by the program',
  'RelativeAct.title': 'written by the program',
};

/** Classes whose translated columns are declared in another. A group's are typed once for both languages. */
const DECLARED_IN = { EventDate: 'Occurrence', EventSeries: 'Series', FieldChoice: 'Choice' };

/** Types are gone at run time, so the entities' source is read. An interface beside one is part of a jsonb column. */
function translatedColumnsIn(path) {
  const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  const isDecorated = (node, name) => ts.getDecorators(node)?.some((each) => each.getText().startsWith(`@${name}(`));
  const isStored = (member) =>
    ts.isPropertyDeclaration(member) ? isDecorated(member, 'Column') : path.includes('/entities/');
  return source.statements
    .filter((statement) => ts.isClassDeclaration(statement) || ts.isInterfaceDeclaration(statement))
    .flatMap((entity) =>
      entity.members
        .filter((member) => isStored(member) && /\b(Translation|Bilingual)\b/.test(member.type?.getText() ?? ''))
        .map((column) => `${entity.name.text}.${column.name.getText()}`),
    );
}

test('every translated column is listed for translation, or has a reason not to be', () => {
  const columns = ts.sys.readDirectory('server', ['.ts']).flatMap(translatedColumnsIn);
  const covered = modules
    .flatMap(({ translations = [] }) => translations)
    .flatMap(({ entity, columns }) =>
      Object.keys(columns).map((column) => `${DECLARED_IN[entity.name] ?? entity.name}.${column}`),
    );
  expect([...covered, ...Object.keys(NOT_EDITED)].sort()).toEqual(columns.sort());
});
