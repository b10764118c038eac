import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { replyTo, startTopic } from '../support/discussions.ts';
import { addGroup, enrol } from '../support/groups.ts';
import { inboxOf } from '../support/prayer.ts';
import { addStream, say } from '../support/sermons.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const admin = await site.as('admin');

test('she asks her group and later lets the pastors in; the leader shares it with a newcomer, and takes it down', async () => {
  const group = await addGroup(admin);
  const leader = await enrol(site, admin, group, 'Lia Leader', { isLeader: true });
  const rosa = await enrol(site, admin, group, 'Rosa Muñoz', { language: 'es' });
  const phone = await openPage({ as: rosa, viewport: PHONE });
  await visit(phone, '/prayer?ask=prayer&lng=es');
  await field(phone, '¿Cómo podemos orar por usted?').fill('Por mi hijo');
  await phone.getByRole('radio', { name: /^Mi grupo/ }).check();
  const leave = phone.getByRole('checkbox', { name: /^Permitir que también la lean los pastores/ });
  await expect(leave).not.toBeChecked();
  await button(phone, 'Enviar mi petición').click();
  await phone.getByRole('link', { name: /Abrir mi petición/ }).click();
  expect(await inboxOf(admin)).toEqual([]);
  await button(phone, 'Editar').click();
  await leave.check();
  await button(phone.getByRole('dialog'), 'Guardar').click();
  await expect(phone.getByRole('article')).toContainText('También los pastores');
  expect(await inboxOf(admin)).toEqual(['Por mi hijo']);

  await enrol(site, admin, group, 'Nora Newcomer');
  const desk = await openPage({ as: leader });
  await visit(desk, `/community/groups/${group.id}/lead`);
  await button(desk, 'Share them with Nora Newcomer').click();
  await button(desk.getByRole('dialog'), 'Share them').click();
  await expect(desk.getByText('Nora Newcomer now reads all that you read here')).toBeVisible();
  await expect(button(desk, 'Share them with Nora Newcomer')).toBeHidden();
  await visit(desk, new URL(phone.url()).pathname);
  await button(desk, 'Take it down').click();
  await button(desk.getByRole('dialog'), 'Take it down').click();
  await expect(desk.getByText('No requests yet')).toBeVisible();
});

test('a member deletes her opening post with its title, and her chat message', async () => {
  const ana = await site.as('member', { fullName: 'Ana Ruiz' });
  const topic = await startTopic(ana, 'My divorce');
  await replyTo(admin, topic, 'We are with you');
  const page = await openPage({ as: ana, viewport: PHONE });
  await visit(page, '/community/discussions');
  await page.getByRole('link', { name: 'My posts' }).click();
  await expect(page.getByText('About My divorce')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('so is the title');
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('You have no posts')).toBeVisible();
  await visit(page, `/community/discussions/${topic.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Title deleted');

  await say(ana, (await addStream(admin)).id, 'Call me at home');
  await visit(page, '/watch');
  await button(page, 'Delete my message').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('Call me at home')).toHaveCount(0);
});

test('whoever reports the only moderator is told that the report will wait', async () => {
  const topic = await startTopic(admin, 'Harsh words');
  const page = await openPage({ as: await site.as('member'), viewport: PHONE });
  await visit(page, `/community/discussions/${topic.id}?lng=es`);
  await page.getByRole('button', { name: /^Opciones/ }).click();
  await button(page, 'Reportar').click();
  await expect(page.getByText(/nadie modera aquí aparte de quien escribió esto/)).toBeVisible();
  await button(page.getByRole('dialog'), 'Reportar').click();
  await expect(page.getByText('Su reporte queda guardado hasta que haya otro moderador.')).toBeVisible();
});
