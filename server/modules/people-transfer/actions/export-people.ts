import { churchDetails } from '#modules/church';
import { selectedPeople, type PeopleSelection } from '#modules/lists';
import { visibleCustomFields, type PersonStatus } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import {
  exportFile,
  type ExportCell,
  type ExportedFile,
  type FileFormat,
} from '#platform/files/spreadsheet/write-file.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { isRefusal, storedAnswers, type StoredAnswer } from '../queries/answers.ts';
import { knownHouseholds, knownPeople, type KnownPerson } from '../queries/people.ts';
import type { Answer } from '../reading/standing.ts';
import { recordColumns } from '../record-columns.ts';

export interface Chosen {
  selection?: PeopleSelection | null;
  status?: PersonStatus | null;
}

const TITLE: Bilingual = { en: 'People', es: 'Personas' };

const SOURCES: Record<string, Bilingual | undefined> = {
  form: { en: 'A form on the website', es: 'Un formulario del sitio' },
  keyword: { en: 'Their own text', es: 'Su propio mensaje de texto' },
  settings: { en: 'Their settings', es: 'Sus ajustes' },
  office: { en: 'Told the office', es: 'Lo dijo en la oficina' },
};

export async function chosenPeople(ctx: Context, { selection, status }: Chosen): Promise<KnownPerson[]> {
  const rows =
    selection && (await (await selectedPeople(ctx, selection)).select('person.id', 'id').getRawMany<{ id: string }>());
  const people = await knownPeople(
    ctx,
    rows?.map(({ id }) => id),
  );
  return people.filter((person) => !status || person.status === status);
}

export async function exportPeople(ctx: Context, format: FileFormat, chosen: Chosen): Promise<ExportedFile> {
  const { language } = ctx;
  const { timeZone } = await churchDetails(ctx);
  const today = dayAt(ctx.now, timeZone);
  const people = await chosenPeople(ctx, chosen);
  const households = await knownHouseholds(ctx);
  const columns = recordColumns(ctx.actor, await visibleCustomFields(ctx));
  const latest = new Map(
    (await storedAnswers(ctx)).filter(({ channel }) => channel === 'text').map((each) => [each.personId, each]),
  );
  const standing = (answer: StoredAnswer | undefined, { wantsTexts }: KnownPerson): Answer | undefined =>
    answer && (wantsTexts ? answer.isGranted : isRefusal(answer))
      ? {
          isGranted: answer.isGranted,
          note: answer.note ?? SOURCES[answer.source]?.[language] ?? '',
          givenOn: answer.source === 'import' ? answer.givenOn : dayAt(answer.createdAt, timeZone),
        }
      : undefined;
  const rows: ExportCell[][] = [];
  await eachInTurns(people, (person) => {
    const textAnswer = standing(latest.get(person.id), person);
    const source = { person, household: households.get(person.householdId), textAnswer, language, today };
    rows.push(columns.map(({ cell }) => cell(source) ?? '').map((value) => (value === '' ? null : value)));
  });
  const headings = columns.map(({ heading, label }) => (heading ?? label)[language]);
  const title = TITLE[language];
  const file = await exportFile(`${title.toLowerCase()}-${today}`, { title, headings, rows }, format);
  await audit(ctx, file.name, { people: rows.length });
  return file;
}
