import { readFile } from 'node:fs/promises';
import { test } from 'vitest';
import { addTinyBibles, PDF, SAVE_ENTRY, swordZip } from '../support/bible.ts';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { setClock, travel } from '../support/clock.ts';
import { freshEbible } from '../support/ebible.ts';
import { startSite } from '../support/site.ts';

const ebible = freshEbible();
const site = await startSite();
const openPage = await startBrowser(site.url);

const link = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const unsent = (page) => page.evaluate(() => localStorage.getItem('ff.unsentEntries'));

async function lookUp(page, text) {
  await page.getByRole('main').getByRole('searchbox').fill(text);
  await page.keyboard.press('Enter');
}

test('the page says that the Bible is missing, until one button in set-up installs it', async () => {
  const page = await openPage({ as: await site.as('editor') });
  await visit(page, '/study?passage=Ps.23');
  await expect(page.getByText('The Bible text is not installed yet')).toBeVisible();

  for (const id of ['engKJV2006eb', 'engweb2025peb', 'spaRV1909eb'])
    ebible.files.set(`${id}.zip`, swordZip(id, { 'Ps.23': [`From ${id}.`] }));
  await visit(page, '/admin');
  await button(page, 'Install the Bible').click();
  await expect(page.getByText('The Bible is installed')).toBeVisible({ timeout: 90_000 });

  await visit(page, '/study?passage=Ps.23');
  await field(page, 'Translation').selectOption('WEB');
  await expect(page.getByText('From engweb2025peb.')).toBeVisible();
  await visit(page, '/study?passage=Ps.23');
  await expect(page.getByText('From engweb2025peb.')).toBeVisible();
});

async function useTinyBibles() {
  await site.sql('DELETE FROM bible_translation');
  await addTinyBibles(site);
  site.services.publicCache.clear();
}

test('the member reads Salmo 23 in large type, and finds her bookmark next week', async () => {
  await useTinyBibles();
  const page = await openPage({ as: await site.as('member', { language: 'es' }), viewport: PHONE });
  await visit(page, '/study?lng=es');
  await expect(link(page, 'Mi cuaderno')).toBeVisible();
  await lookUp(page, 'Salmo 23');
  await expect(page).toHaveURL(/q=Salmo/);
  const verse = page.getByText('JEHOVÁ es mi pastor');
  await button(page, 'Letra más grande').click();
  await button(page, 'Letra más grande').click();
  await expect(verse).toHaveCSS('font-size', '32px');
  await button(page, 'Marcar este capítulo').click();
  await expect(link(page, 'Salmo 23').first()).toHaveAttribute('href', /bible=RV1909/);

  await button(page, 'Español e inglés').click();
  await expect(page.getByRole('listitem').filter({ has: verse })).toContainText('The LORD is my shepherd');
  await button(page, 'Versículo 2: opciones').click();
  await button(page, 'Resaltar en verde').click();
  await expect(page.getByText('Pasto 2.')).toHaveCSS('background-color', 'rgb(207, 230, 211)');
  await expectAccessible(page);
  await expect.poll(() => unsent(page)).toBeNull();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

  travel({ days: 7 });
  await visit(page, '/study');
  await page.getByRole('navigation', { name: 'Sus marcadores' }).getByRole('link', { name: 'Salmo 23' }).click();
  await expect(verse).toHaveCSS('font-size', '32px');
  await expect(button(page, 'Marcar este capítulo')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Pasto 2.')).toHaveCSS('background-color', 'rgb(207, 230, 211)');

  await lookUp(page, 'corazon');
  await expect(page.locator('mark')).toHaveText('corazón');
  await button(page, 'Libros').click();
  await button(page, '1 Juan').click();
  await page.getByRole('dialog').getByRole('link', { name: '1', exact: true }).click();
  await expect(page.getByText('Carta 9.')).toBeVisible();
});

test('a note survives a dropped connection, a reload and another device, and leaves on sign-out', async () => {
  await useTinyBibles();
  const member = await site.as('member');
  const page = await openPage({ as: member, allow: /ERR_FAILED/ });
  let isCutOff = false;
  await page.route('**/graphql*', (route) =>
    isCutOff && route.request().postData().includes('StudyEntrySave') ? route.abort() : route.continue(),
  );
  const note = field(page, 'Your private note');
  async function openNote() {
    await visit(page, '/study?passage=Ps.23');
    await page.getByText('Pasture 4.').click();
  }
  await openNote();
  await note.pressSequentially('For Mom');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  isCutOff = true;
  await note.pressSequentially('\nOn the bus');
  await expect(page.getByText('Kept on this device')).toBeVisible();
  const input = { kind: 'note', anchor: 'Ps.23.4', value: 'For Mom\nAt home', replaces: 'For Mom' };
  await member.mutate(SAVE_ENTRY, { input });
  await openNote();
  await expect(note).toHaveValue('For Mom\nOn the bus');
  isCutOff = false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(note).toHaveValue('For Mom\nOn the bus\nAt home');

  await link(page, 'My notebook').click();
  await expect(heading(page, 'My notebook')).toBeVisible();
  await lookUp(page, 'bus');
  await expect(link(page, 'Psalm 23:4')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download everything').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('For Mom\nOn the bus\nAt home');

  await openNote();
  isCutOff = true;
  await note.fill('Never sent');
  expect(await unsent(page)).toContain('Never sent');
  await button(page, 'Account').click();
  await button(page, 'Sign Out').click();
  await button(page, 'Erase them and sign out').click();
  await expect(link(page, 'Sign in to keep notes and bookmarks')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/Never sent|For Mom/);
  expect(await unsent(page)).toBeNull();
});

test('signing out first sends a note that was still waiting', async () => {
  await useTinyBibles();
  const page = await openPage({ as: await site.as('member'), allow: /ERR_FAILED/ });
  let isCutOff = true;
  await page.route('**/graphql*', (route) =>
    isCutOff && route.request().postData().includes('StudyEntrySave') ? route.abort() : route.continue(),
  );
  await visit(page, '/study?passage=Ps.23');
  await page.getByText('Pasture 4.').click();
  await field(page, 'Your private note').fill('Last thought');
  await expect(page.getByText('Kept on this device')).toBeVisible();
  await button(page, 'Account').click();
  isCutOff = false;
  await button(page, 'Sign Out').click();
  await expect(link(page, 'Sign in to keep notes and bookmarks')).toBeVisible();
  expect(await site.sql("SELECT kind FROM study_entry WHERE value = 'Last thought'")).toEqual([{ kind: 'note' }]);
});

test("the pastor schedules Wednesday's study guide on a phone, and a member answers it", async () => {
  await useTinyBibles();
  setClock('2031-03-01T12:00:00-08:00');
  const pastor = await openPage({ as: await site.as('pastor'), viewport: PHONE });
  await visit(pastor, '/admin/content');
  await pastor.getByRole('button', { name: /more sections/ }).click();
  await link(pastor, 'Studies').click();
  await button(pastor, 'Add a guide').click();
  for (const [label, value] of Object.entries({
    'Title (English)': 'Running away',
    'Title (Spanish)': 'La huida',
    'Day of the study': '2031-03-05',
    Passage: 'Jonah 11',
    'Question 1 (English)': 'What does Jonah 1:17 change?',
  }))
    await field(pastor, label).fill(value);
  await pastor
    .getByRole('group', { name: 'Handout (English)' })
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'Jonah.pdf', mimeType: 'application/pdf', buffer: Buffer.from(PDF) });
  await expect(pastor.getByRole('link', { name: 'Jonah.pdf' })).toBeVisible();
  await pastor.getByRole('radio').nth(1).check();
  await pastor.locator('[name="publishing.day"]').fill('2031-03-02');
  await pastor.locator('[name="publishing.time"]').fill('13:00');
  await button(pastor, 'Save').click();
  await expect(field(pastor, 'Passage')).toBeFocused();
  await expectAccessible(pastor);
  await field(pastor, 'Passage').fill('Jonás 1');
  await button(pastor, 'Save').click();
  await expect(pastor.getByRole('row', { name: /Running away/ })).toContainText('March 2, 2031');
  expect(await site.guest().query('{ currentStudyGuide { title } }')).toBeNull();

  setClock('2031-03-02T13:01:00-08:00');
  const page = await openPage({ as: await site.as('member', { language: 'es' }), viewport: PHONE });
  await visit(page, '/study?lng=es');
  await link(page, 'Abrir la guía').click();
  await field(page, 'Su respuesta privada').fill('Todo');
  await expect(page.getByText('Guardado', { exact: true })).toBeVisible();
  const [handout] = await Promise.all([page.waitForEvent('download'), link(page, 'Hoja de trabajo (PDF)').click()]);
  expect(handout.suggestedFilename()).toBe('Jonah.pdf');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('banner')).toBeHidden();
  await expect(page.getByRole('paragraph').filter({ hasText: /^Todo$/ })).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await link(page, 'Jonah 1:17').click();
  await expect(page.locator('[data-asked]')).toContainText('Barco 17.');

  setClock('2031-03-06T08:00:00-08:00');
  await visit(page, '/past-bible-studies?search=jonas');
  await link(page, 'La huida').click();
  await expect(field(page, 'Su respuesta privada')).toHaveValue('Todo');
});

test('a member follows a reading plan that an editor filled in', async () => {
  const editor = await openPage({ as: await site.as('editor') });
  await visit(editor, '/admin/content/studies/plans');
  await button(editor, 'Add a plan').click();
  await field(editor, 'Title (English)').fill('Ruth in two days');
  await field(editor, 'Books to read').fill('Ruth');
  await field(editor, 'Days').fill('2');
  await button(editor, 'Fill in the readings').click();
  await expect(field(editor, 'Readings, one day on each line')).toHaveValue('Ruth 1–2\nRuth 3–4');
  await button(editor, 'Save').click();
  await expect(editor.getByRole('dialog')).toBeHidden();

  const page = await openPage({ as: await site.as('member') });
  await visit(page, '/study');
  await page.getByRole('link', { name: /Ruth in two days/ }).click();
  await button(page, 'Start this plan').click();
  await field(page, 'Day 1').check();
  await expect(page.getByText('1 of 2 days read')).toBeVisible();
  await visit(page, '/study');
  await expect(link(page, 'Day 2: Ruth 3–4')).toBeVisible();
  await button(page, 'Mark as read').click();
  await expect(page.getByText('You have finished this plan')).toBeVisible();
});
