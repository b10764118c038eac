import { describe, test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addGroup, GROUP } from '../support/groups.ts';
import { addPerson, readPerson } from '../support/people.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const office = await site.as('office');

const add = (name, details = {}) =>
  addPerson(office, name, { gender: 'female', language: 'es', birthDate: '1950-05-05', ...details });
const ana = await add('Ana Muñoz', { email: 'ana@example.org' });
await add('Inés Vega', { tags: ['Visita'] });
await add('Joy Kim', { language: 'en' });
await add('Luz Peña', { birthDate: '2000-05-05' });
const group = await addGroup(office);
await office.mutate(GROUP.addPerson, { groupId: group.id, personId: (await add('Bea Ruiz')).id });

describe('the office', () => {
  let listUrl;

  test('builds a list with a live count, which survives a reload, and saves it', async () => {
    const page = await openPage({ as: office });
    const count = (text) =>
      expect(page.getByRole('region', { name: 'Who should be on the list?' })).toContainText(text);
    async function condition(number, label) {
      if (number > 1) await button(page, 'Add a condition').click();
      const row = page.getByRole('group', { name: `Condition ${number}` });
      await row.getByLabel('Field').selectOption({ label });
      return row;
    }
    await visit(page, '/admin/members');
    await button(page, 'Make a list').click();
    await button(await condition(1, 'Gender'), 'Female').click();
    await count('5 people');
    const age = await condition(2, 'Age');
    await age.getByLabel('Number').fill('sixty');
    await expect(age.getByRole('alert')).toHaveText('Enter a number, such as 60.');
    await age.getByLabel('Number').fill('60');
    await count('4 people');
    await button(await condition(3, 'Language'), 'Spanish').click();
    await (await condition(4, 'Groups')).getByLabel('Comparison').selectOption('has none');
    await count('2 people');
    await page.reload();
    await count('2 people');
    await expectAccessible(page);
    await button(page, 'Save as a list').click();
    await field(page, 'Name of the list').fill('Abuelas');
    await button(page, 'Save').click();
    await expect(page.getByRole('region', { name: 'Abuelas' })).toContainText('Age: is over 60');
    listUrl = page.url().slice(site.url.length);
  });

  test('tags everyone on it from a phone, and is told who had the tag', async () => {
    const page = await openPage({ as: office, viewport: PHONE });
    await visit(page, listUrl);
    await page.getByLabel('Select Ana Muñoz').check();
    await button(page, 'Select all 2').click();
    await button(page, 'Actions').click();
    await button(page, 'Add a tag').click();
    await page.getByRole('dialog').getByLabel('Tag').fill('visita');
    await button(page, 'Apply to 2 people').click();
    await expect(page.getByRole('dialog')).toContainText(/added to 1 person.*1 already had it.*Inés Vega/);
    expect((await readPerson(office, ana)).tags).toEqual(['Visita']);
  });

  test('assigns a follow-up for each person on the page', async () => {
    const page = await openPage({ as: office });
    await visit(page, listUrl);
    await page.getByLabel('Select this page').check();
    await button(page, 'Actions').click();
    await button(page, 'Assign a follow-up').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('textbox').first().fill('Invite to a group');
    await dialog.getByRole('combobox').last().selectOption({ index: 1 });
    await dialog.locator('[type=submit]').click();
    await expect(dialog).toBeHidden();
    expect(
      await site.sql('SELECT person.first_name FROM inbox_item JOIN person ON person.id = person_id ORDER BY 1'),
    ).toEqual([{ first_name: 'Ana' }, { first_name: 'Inés' }]);
  });

  test.each(['Export', 'Print'])('finds it chosen under %s', async (name) => {
    const page = await openPage({ as: office });
    await visit(page, listUrl);
    await page.getByRole('region', { name: 'Abuelas' }).getByRole('link', { name }).click();
    await expect(page.getByText(/^2 people · Gender/)).toBeVisible();
  });

  test('edits it, writes to it, and then cannot delete it', async () => {
    const page = await openPage({ as: office });
    await visit(page, listUrl);
    await button(page, 'Edit conditions').click();
    await button(page, 'Remove condition 4').click();
    await button(page, 'Save changes').click();
    await button(page, 'Save').click();
    await expect(page.getByRole('region', { name: 'Abuelas', exact: true })).not.toContainText('Groups');
    await page.getByRole('link', { name: 'Write to them' }).click();
    await expect(page.getByText(/^3 people · Gender/)).toBeVisible();
    await page
      .getByLabel(/^Subject/)
      .first()
      .fill('Tea');
    await page.locator('textarea').first().fill('On Friday.');
    await button(page, 'Save and review').click();
    await expect(page.getByRole('region', { name: 'Who gets it' })).toContainText('Abuelas');
    await visit(page, '/admin/members/lists');
    await page.getByRole('button', { name: 'Rename or delete' }).click();
    await expect(page.getByRole('dialog')).toContainText(/cannot be deleted.*Tea/);
  });
});
