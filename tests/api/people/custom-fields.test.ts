import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import {
  addPerson,
  downloadOf,
  memberOnRecord,
  MERGE_PREVIEW,
  PERSON_MERGE,
  PERSON_UPDATE,
  readPerson,
} from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [office, pastor, admin] = await Promise.all(['office', 'pastor', 'admin'].map((role) => site.as(role)));

const FIELD = 'customField { id version choices { id } }';
const FIELD_CREATE = mutation('customFieldCreate', { input: 'CustomFieldInput!' }, FIELD);
const FIELD_UPDATE = mutation('customFieldUpdate', { id: 'ID!', input: 'CustomFieldInput!', version: 'Int' }, FIELD);
const FIELD_DELETE = mutation('customFieldDelete', { id: 'ID!' });

const edit = (staff, { id }, input) => staff.mutate(PERSON_UPDATE, { id, input });
const addField = async (en, input = {}) =>
  (await admin.mutate(FIELD_CREATE, { input: { name: { en }, type: 'text', ...input } })).customField;
const fill = (staff, person, field, value) => edit(staff, person, { customValues: [{ fieldId: field.id, value }] });
const valuesOf = async (staff, person) =>
  (await readPerson(staff, person, 'customValues { text }')).customValues.map(({ text }) => text);

describe('a custom field', () => {
  test.each([
    ['number', '1,200.50', '1200.5', 'twelve', 'INVALID_NUMBER'],
    ['date', '1948-03-01', '1 de marzo de 1948', '1948-02-30', 'INVALID_DAY'],
    ['yesNo', 'SÍ', 'Sí', 'constructor', 'INVALID_YES_NO'],
    ['choice', 'large', 'Grande', 'Huge', 'INVALID_CHOICE'],
  ])('of type %s reads %s and refuses what is not one', async (type, typed, shown, bad, code) => {
    const field = await addField(type, { type, choices: [{ label: { en: 'Large', es: 'Grande' } }] });
    const person = await addPerson(office, 'Val Ortiz');
    await fill(office, person, field, typed);
    expect(await valuesOf(office.with({ language: 'es' }), person)).toEqual([shown]);
    const input = { customValues: [{ fieldId: field.id, value: bad }] };
    expect(await office.problem(PERSON_UPDATE, { id: person.id, input })).toMatchObject({
      code,
      field: `customValues.${field.id}`,
    });
  });

  test('for pastors is unknown to the office, which can neither fill, change nor delete it', async () => {
    const field = await addField('Counseling', { audience: 'pastoral' });
    const person = await addPerson(office, 'Kim Day');
    await fill(pastor, person, field, 'zebra');
    const seen = await office.request('{ customFields { name { en } } translationGaps { nodes { name } } }');
    expect(seen.errors).toBeUndefined();
    expect(JSON.stringify(seen)).not.toContain('Counseling');
    expect([await valuesOf(office, person), await office.query('{ people(search: "zebra") { totalCount } }')]).toEqual([
      [],
      { totalCount: 0 },
    ]);
    for (const [document, variables] of [
      [PERSON_UPDATE, { id: person.id, input: { customValues: [{ fieldId: field.id, value: null }] } }],
      [FIELD_UPDATE, { id: field.id, input: { audience: 'office' } }],
      [FIELD_DELETE, { id: field.id }],
    ]) {
      expect((await office.problem(document, variables)).code).toBe('NOT_FOUND');
    }
    await fill(office, person, await addField('Hobby'), 'Chess');
    expect(await valuesOf(pastor, person)).toEqual(['zebra', 'Chess']);
  });

  test('cannot be given an audience that its author is not in', async () => {
    const input = { name: { en: 'Pledge captain' }, type: 'text', audience: 'giving' };
    expect(await office.refusal(FIELD_CREATE, { input })).toBe('FORBIDDEN');
  });

  test('cannot take the name of another', async () => {
    const input = { name: { es: 'HOBBY' }, type: 'text' };
    expect((await office.problem(FIELD_CREATE, { input })).code).toBe('FIELD_NAME_TAKEN');
  });

  test('keeps its type and the choices that are in use, which can be reworded', async () => {
    const field = await addField('Service', { type: 'choice', choices: [{ label: { en: 'Early' } }] });
    const person = await addPerson(office, 'Sam Roe');
    await fill(office, person, field, 'Early');
    const refused = async (input) => (await office.problem(FIELD_UPDATE, { id: field.id, input })).code;
    expect(await refused({ type: 'number' })).toBe('FIELD_TYPE_IN_USE');
    expect(await refused({ choices: [{ label: { en: 'Late' } }] })).toBe('CHOICE_IN_USE');
    await office.mutate(FIELD_UPDATE, {
      id: field.id,
      input: { choices: [{ ...field.choices[0], label: { en: '9:30' } }] },
    });
    expect(await valuesOf(office, person)).toEqual(['9:30']);
  });

  test('is in a member’s download only when it is for her', async () => {
    const member = await memberOnRecord(site, 'Eva Sol');
    const [own, hidden] = [await addField('Shirt', { audience: 'self' }), await addField('Remarks')];
    const twin = await addPerson(admin, 'Eva Sol', { customValues: [{ fieldId: hidden.id, value: 'zebra one' }] });
    const customValues = [
      { fieldId: own.id, value: 'M' },
      { fieldId: hidden.id, value: 'zebra two' },
    ];
    await edit(admin, { id: member.personId }, { customValues, allergies: 'Latex' });
    await admin.mutate(PERSON_MERGE, { fromId: twin.id, intoId: member.personId });
    const download = await downloadOf(member);
    expect(download.personDetails).toMatchObject({ allergies: 'Latex', customValues: [{ name: 'Shirt', value: 'M' }] });
    expect(JSON.stringify(download)).not.toContain('zebra');
  });

  test('that loses in a merge is set aside for its audience alone, until the field is deleted', async () => {
    const field = await addField('Care plan', { audience: 'pastoral' });
    const [into, from] = [await addPerson(office, 'Bo Lind'), await addPerson(office, 'Bo Lind')];
    await fill(pastor, into, field, 'Weekly');
    await fill(pastor, from, field, 'zebra monthly');
    expect((await office.query(MERGE_PREVIEW, { fromId: from.id, intoId: into.id })).setAside).toEqual([]);
    await office.mutate(PERSON_MERGE, { fromId: from.id, intoId: into.id });
    const detailFor = async (staff) => (await readPerson(staff, into, 'timeline { detail }')).timeline[0].detail;
    expect([await detailFor(office), await detailFor(pastor)]).toEqual([null, 'Care plan: zebra monthly']);
    await pastor.mutate(FIELD_DELETE, { id: field.id });
    const stored = await site.sql(
      'SELECT custom_values, happening FROM person JOIN person_milestone m ON m.person_id = person.id WHERE person.id = $1',
      [into.id],
    );
    expect(JSON.stringify(stored)).not.toContain(field.id);
  });
});
