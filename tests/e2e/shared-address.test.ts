import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { addPerson } from '../support/people.ts';
import { CODE_SIGN_IN, SIGN_UP } from '../support/sign-in.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

test('Rosa picks her name on a shared email, and the office’s code opens her giving', async () => {
  const [admin, email] = [await site.as('admin'), 'casa@example.org'];
  const rosa = await addPerson(admin, 'Rosa Muñoz', { email, status: 'member' });
  await addPerson(admin, 'Luis Muñoz', { email, status: 'member' });
  const page = await openPage({ viewport: PHONE });
  await visit(page, '/give/history?lng=es');
  await button(page, 'Prefiero usar mi correo').click();
  await page.locator('main input[type=email]').fill(email);
  await button(page, 'Enviarme el código').click();
  await page.locator('[autocomplete=one-time-code]').fill((await site.emailTo(email)).code);
  await button(page, 'Continuar').click();
  await expect(page.getByRole('heading', { name: '¿Quién es usted?' })).toBeFocused();
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Rosa Muñoz').click();
  await page.getByRole('link', { name: 'Cómo abrirlo' }).click();

  const desk = await openPage({ as: admin });
  await visit(desk, `/admin/members/${rosa.id}`);
  await button(desk, 'Give a code').click();
  await button(desk, 'They are here: show the code').click();
  const code = await desk
    .getByRole('dialog')
    .getByText(/^\d{6}$/)
    .textContent();

  await button(page, 'Tengo el código de la oficina').click();
  await field(page, 'Código de la oficina').fill(code);
  await field(page, 'Una contraseña que solo usted sepa').fill('solo mía');
  await field(page, 'Confirme la contraseña').fill('solo mía');
  await expectAccessible(page);
  await button(page, 'Guardar mi contraseña').click();
  await expect(page).toHaveURL(/\/give\/history/);
  await expect(page.getByRole('heading', { name: /recurrentes/i })).toBeVisible();
});

test('a code to the phone of a sign-up opens its account, after one to its email', async () => {
  const [guest, email, phone] = [site.guest(), 'eva@example.org', '+15595550188'];
  const { requestId } = await guest.mutate(SIGN_UP, {
    input: { fullName: 'Eva Sol', email, phone, password: 'sixsix' },
  });
  await guest.mutate(CODE_SIGN_IN, { requestId, code: (await site.emailTo(email)).code });
  const page = await openPage();
  await visit(page, '/auth?next=/settings');
  await field(page, 'Phone').fill(phone);
  await button(page, 'Text Me a Code').click();
  await field(page, '6-digit code').fill((await site.textTo(phone)).code);
  await button(page, 'Continue').click();
  await page.getByRole('button', { name: /The account that I already have/ }).click();
  await expect(page.getByText('Look for our email at e•••@example.org.')).toBeVisible();
  await field(page, '6-digit code').fill((await site.emailTo(email)).code);
  await button(page, 'Continue').click();
  await expect(page.getByRole('region', { name: 'Email and phone' })).toContainText(/eva@example.org.*555-0188/s);
});
