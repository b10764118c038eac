import { sampleEmail } from '#scripts/demo/accounts.ts';
import { expect } from '../../support/browser.ts';
import { CHURCH, OFELIA, PEOPLE, same, staff } from '../support/church.ts';

const DETAILS = {
  'Church name': CHURCH,
  'Street address': '48 Olive Ave',
  City: 'Salinas',
  'ZIP code': '93901',
  Phone: '831 555 0177',
};

const FILE_WORDS = {
  en: { headings: 'First Name,Last Name,Email,Mobile,Birthdate,Language,Household Name,Status', status: 'Member' },
  es: { headings: 'Nombre,Apellido,Correo,Celular,Fecha de nacimiento,Idioma,Familia,Membresía', status: 'Miembro' },
};

export async function setUpANewSite(walk) {
  const admin = await walk.person('admin');
  const { setupLink, password } = walk.site;
  await admin.open(setupLink);
  await admin.look('first-admin');
  await admin.fill({
    'Full name': 'Marta Ibáñez',
    Email: sampleEmail('admin'),
    Password: password,
    'Confirm password': password,
  });
  await admin.press('Create admin');
  await admin.fill(DETAILS);
  await admin.look('set-up-church');
  await admin.press('Save and continue');
  await admin.sees('When do you meet?');
  await admin.look('set-up-times');
  await admin.press('Save and continue');
  await admin.press({ en: 'Edit Founder and Bishop', es: 'Editar Fundador y obispo' });
  await admin.fill({ Name: 'Íñigo Muñoz' });
  await admin.look('set-up-leader');
  await admin.confirm('Save');
  await admin.look('set-up-leaders');
  await admin.press('Continue');
  await admin.sees('Your site is ready to see');
  await admin.look('set-up-finish');
}

export async function enterTheDetails(walk) {
  const admin = await staff(walk, 'admin');
  await admin.look('dashboard');
  await admin.goTo('Settings');
  await admin.fill(DETAILS);
  await admin.press('Save');
  await admin.sees('Saved');
}

export async function removeTheSamples(walk) {
  const admin = await staff(walk, 'admin');
  await admin.sees('Left to set up');
  if (!(await admin.role('button', 'Remove the samples').isVisible())) await admin.press('Left to set up …');
  await admin.press('Remove the samples');
  await admin.look('remove-samples');
  await admin.confirm('Remove the samples');
  await admin.sees('The samples were removed');
  await admin.look('dashboard');
  await admin.open('/');
  await expect(admin.page).toHaveTitle(new RegExp(`^${CHURCH}`));
  await expect(admin.page.getByRole('main')).not.toContainText(/Sample|Ejemplo|First Faith/);
  await admin.look('home-without-samples');
}

export async function importPeople(walk) {
  const { headings, status } = FILE_WORDS[walk.language];
  const rows = [
    headings,
    [...OFELIA.name.split(' '), '', '(831) 555-0142', '3/14/1948', walk.language, '', status],
    ...PEOPLE.map(({ first, last, email, language, household }) => [
      first,
      last,
      email,
      '',
      '',
      language,
      household,
      status,
    ]),
  ];
  const file = { name: 'directory.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) };
  const admin = await staff(walk, 'admin');
  async function bringIn() {
    await admin.upload('Choose a file', file);
    await admin.sees('Every row was read without a problem.');
    await admin.look('import-preview');
    await admin.press('Import 200 people');
    await admin.sees('The import is finished.');
  }
  await admin.goTo('Member Management');
  await admin.look('people');
  await admin.section('Import and export');
  await admin.look('import');
  await bringIn();
  await admin.look('imported');
  await admin.press('Undo');
  await admin.sees('The 200 people whom it added are deleted.');
  await admin.look('undo-import');
  await admin.confirm('Undo the import');
  await admin.sees('The import was undone.');
  await admin.press('Import another file');
  await bringIn();
  await admin.goTo('Member Management');
  await admin.fill({ Search: 'quiroga' });
  await admin.sees('10 in all');
  await expect(admin.row(same('Amparo Quiroga'))).toHaveCount(1);
  await admin.look('people-found');
}

export async function invite(walk, name, role) {
  const admin = await staff(walk, 'admin');
  await admin.goTo('User Management');
  await admin.press('Invite someone');
  await admin.fill({ Email: sampleEmail(name), 'Full name': `Noé ${name.toUpperCase()}` });
  await admin.tick({ en: `${role.en}…`, es: `${role.es}…` });
  await admin.look('invite');
  await admin.confirm('Send invitation');
  await admin.look('invited');
  await admin.confirm('Cancel');

  const { link } = await walk.email(sampleEmail(name), { en: 'You are invited', es: 'Tiene una invitación' });
  const invited = await walk.person(name);
  await invited.open(link);
  await invited.look('invitation');
  await invited.press('Continue');
  await invited.fill({ 'New password': walk.site.password, 'Confirm password': walk.site.password });
  await invited.look('new-password');
  await invited.press('Save password');
  await expect(invited.role('heading', 'Dashboard')).toBeVisible();
  await invited.look('dashboard');
  return invited;
}

export async function inviteTheStaff(walk) {
  await invite(walk, 'pastor', { en: 'Pastor', es: 'Pastor' });
  await invite(walk, 'treasurer', { en: 'Treasurer', es: 'Tesorería' });
}
