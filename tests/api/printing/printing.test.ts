import { getDocumentProxy } from 'unpdf';
import { beforeEach, describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { memberOnRecord, PERSON_DELETE } from '../../support/people.ts';
import { picture } from '../../support/pictures.ts';
import {
  addPhoto,
  addRecord,
  fetchPrintout,
  milestone,
  PRINT,
  PRINT_PREVIEW,
  printed,
} from '../../support/printing.ts';
import { startSite } from '../../support/site.ts';
import { addHome, give, pagesOf } from '../../support/statements.ts';

const site = await startSite();
const office = await site.as('office');

let added = [];
beforeEach(() => void (added = []));

async function add(name, details = {}) {
  added.push(await addRecord(site, name, details));
  return added.at(-1);
}
const home = async (details = {}) => ({ householdId: (await addHome(site, details)).id });
const ofAdded = (input) => ({ people: { personIds: added.map(({ id }) => id) }, ...input });
const textOf = async (input, caller = office) => (await pagesOf(await printed(caller, input))).join(' ');
const picturesIn = (bytes) => bytes.toString('latin1').split('/DCTDecode').length - 1;

async function leftOutOf(input) {
  const { leftOut } = await office.query(PRINT_PREVIEW, { input });
  return Object.fromEntries(leftOut.map(({ reason, people }) => [reason, people.map(({ name }) => name)]));
}

/** Each piece of text on a page, with its place in inches from the top left corner. */
async function placesOn(bytes, number) {
  const page = await (await getDocumentProxy(new Uint8Array(bytes))).getPage(number);
  return (await page.getTextContent()).items
    .filter(({ str }) => str.trim())
    .map(({ str, transform: [size, , , , x, y], width }) => ({
      str,
      left: x / 72,
      right: (x + width) / 72,
      top: (792 - y - size * 0.8) / 72,
      bottom: (792 - y + size * 0.2) / 72,
    }));
}

describe('labels', () => {
  test('a household gets one, with the greeting of its living adults in their language', async () => {
    const [munoz, kim] = [await home(), await home({ greeting: '김 가족', street: '9 Elm St' })];
    await add('Rosa Muñoz', { ...munoz, language: 'es' });
    await add('Luis Muñoz', { ...munoz, language: 'es' });
    await add('Abuelo Muñoz', { ...munoz, status: 'deceased' });
    await add('Nena Muñoz', { ...munoz, isChild: true });
    await add('Grace Kim', kim);
    expect(await textOf(ofAdded({ kind: 'labels' }))).toBe(
      '김 가족 9 Elm St Fresno, CA 93701 Luis y Rosa Muñoz 12 Olive Ave Fresno, CA 93701',
    );
    const each = await textOf(ofAdded({ kind: 'labels', isPerPerson: true }));
    expect(each.match(/\S+ (Kim|Muñoz)/g)).toEqual(['Grace Kim', 'Luis Muñoz', 'Nena Muñoz', 'Rosa Muñoz']);
  });

  test('those without an address, and the deceased, are named as left out; an organization gets one', async () => {
    await add('No Home');
    await add('No Street', await home({ street: null }));
    await add('Late Lee', { ...(await home()), status: 'deceased' });
    await add('', { ...(await home()), lastName: 'Valley Fund', isOrganization: true });
    const input = ofAdded({ kind: 'labels' });
    expect(await leftOutOf(input)).toEqual({ deceased: ['Late Lee'], noAddress: ['No Home', 'No Street'] });
    expect(await textOf(input)).toBe('Valley Fund 12 Olive Ave Fresno, CA 93701');
  });

  test('"everyone" leaves out the inactive unless they are chosen, and a deleted donor always', async () => {
    await add('Gone Away', { ...(await home()), status: 'inactive' });
    const donor = await add('Deleted Donor', await home());
    await give(site, donor, '2015-01-01', 100);
    await office.mutate(PERSON_DELETE, { id: donor.id });
    expect(await textOf({ kind: 'labels' })).not.toMatch(/Gone Away|Deleted Donor/);
    expect((await leftOutOf({ kind: 'labels' })).inactive).toEqual(['Gone Away']);
    expect(await textOf(ofAdded({ kind: 'labels' }))).toBe('Gone Away 12 Olive Ave Fresno, CA 93701');
  });

  test('long ones stay whole inside their Avery 5160 labels, from the chosen one on, by ZIP code', async () => {
    const name = 'María de los Ángeles Guadalupe Fernández de Córdoba y Villaseñor Echeverría';
    const street = '12345 Avenida de los Presidentes Municipales, Edificio Norte, Apartamento 1203';
    for (const postalCode of ['93703', '93701', '93704', '93702']) await add(name, await home({ street, postalCode }));
    const bytes = await printed(
      office,
      ofAdded({ kind: 'labels', firstLabel: 28, hasLogo: true, isByPostalCode: true }),
    );
    const within = (places, row, column) => {
      const [x, y] = [3 / 16 + column * 2.75, 0.5 + row];
      const inside = places.filter(
        ({ left, right, top, bottom }) => left > x && right < x + 2.625 && top > y && bottom < y + 1,
      );
      return inside.map(({ str }) => str).join(' ');
    };
    const [first, second] = [await placesOn(bytes, 1), await placesOn(bytes, 2)];
    expect([within(first, 9, 0), within(first, 9, 1), within(first, 9, 2), within(second, 0, 0)]).toEqual(
      [1, 2, 3, 4].map((last) => `${name} ${street} Fresno, CA 9370${last}`),
    );
    expect(bytes.toString('latin1')).toContain('/PrintScaling /None');
  });
});

test('Chinese and Korean names lead with the family name, and a name in Arabic has one initial', async () => {
  const wang = await home();
  await add('小明 王', wang);
  await add('美玲 王', wang);
  await add('민준 김', await home());
  await add('박 서연', await home());
  await add('ليلى الخطيب');
  await add('José de la Cruz');
  const labels = await textOf(ofAdded({ kind: 'labels' }));
  for (const name of ['王小明 and 王美玲', '김민준', '박 서연']) expect(labels).toContain(name);
  const directory = await textOf(ofAdded({ kind: 'directory', edition: 'office' }));
  for (const card of ['王 王小明', ' ل ليلى', 'JC José']) expect(directory).toContain(card);
});

describe('the directory', () => {
  const LIST = mutation('directoryListingSave', { input: 'DirectoryListingInput!' });

  async function addHousehold() {
    const address = await home({ street: '7 Private Way' });
    const member = await memberOnRecord(site, 'Lydia Listed');
    const { personId: id } = member;
    await site
      .ctx()
      .db.update(
        'person',
        { id },
        { ...address, status: 'member', phone: '+15595550101', photoId: await addPhoto(site) },
      );
    await member.mutate(LIST, { input: { shares: ['email'] } });
    added.push({ id });
    await add('Otto Offline', {
      ...(await home()),
      phone: '+15595550102',
      photoId: await addPhoto(site),
      allergies: 'Peanuts',
    });
    await add('Kit Child', { ...address, isChild: true });
    await add('Teen Unmarked', { ...address, birthDate: `${new Date().getFullYear() - 15}-01-01` });
    await add('', { lastName: 'Valley Fund', isOrganization: true });
    return member;
  }

  test('by default it has only those who added themselves, with only what they share', async () => {
    const member = await addHousehold();
    const input = ofAdded({ kind: 'directory' });
    const bytes = await printed(office, input);
    const [, page] = await pagesOf(bytes);
    expect(page).toContain(`Lydia Listed ${member.account.email} For our church family only`);
    expect([page.includes('Otto'), picturesIn(bytes)]).toEqual([false, 0]);
    expect(await leftOutOf(input)).toEqual({
      organization: ['Valley Fund'],
      child: ['Kit Child', 'Teen Unmarked'],
      notListed: ['Otto Offline'],
    });
  });

  test('those who agreed on paper need a list, which does not overrule what a member chose', async () => {
    await addHousehold();
    const input = { kind: 'directory', edition: 'agreed' };
    expect(await office.problem(PRINT, { input })).toMatchObject({ code: 'PRINT_NEEDS_LIST', field: 'people' });
    const bytes = await printed(office, ofAdded(input));
    const [, page] = await pagesOf(bytes);
    expect(page).toContain('Otto Offline 12 Olive Ave Fresno, CA 93701 (559) 555-0102');
    expect(page).not.toMatch(/Private Way|0101|Kit|Teen|Peanuts/);
    expect(picturesIn(bytes)).toBe(1);
  });

  test('the staff’s copy is from the records, and says so on every page', async () => {
    await addHousehold();
    const pages = await pagesOf(
      await printed(office, ofAdded({ kind: 'directory', edition: 'office', language: 'es' })),
    );
    expect(pages.map((page) => page.includes('Solo para el personal'))).toEqual([true, true]);
    expect(pages[1]).toContain('Lydia Listed 7 Private Way');
    expect(pages[1]).not.toMatch(/Kit|Teen|Peanuts/);
  });
});

test('the call list has the adults with no email or mobile, and someone at home for those with no phone', async () => {
  const shared = await home();
  await add('Lena Landline', { phone: '+15595550111', phoneKind: 'home', language: 'es' });
  await add('Una Unknown', { phone: '+15595550112' });
  await add('Nora Nophone', shared);
  await add('Max Mobile', { ...shared, phone: '+15595550113', phoneKind: 'mobile' });
  await add('Tess Texted', { phone: '+15595550114', wantsTexts: true });
  await add('Emma Email', { email: 'emma@example.org' });
  await add('Kit Child', { isChild: true });
  await add('Late Lee', { status: 'deceased' });
  const text = await textOf(ofAdded({ kind: 'callList' }));
  expect(text).toContain('☐ Lena Landline (559) 555-0111 · Home Spanish ☐ Una Unknown (559) 555-0112 English No phone');
  expect(text).toContain('☐ Nora Nophone 12 Olive Ave Fresno, CA 93701 English Max Mobile (559) 555-0113');
  expect(text).not.toMatch(/☐ Max|Tess|Emma|Kit|Late/);
  const wider = await textOf(ofAdded({ kind: 'callList', hasUnreached: true }));
  expect(wider.match(/☐ \w+/g)).toEqual(['☐ Lena', '☐ Max', '☐ Una', '☐ Nora']);
});

describe('certificates', () => {
  test('each is in its person’s language, unless another is asked for', async () => {
    const details = { officiant: 'Pastora Begoña', place: 'Río Kings' };
    await add('Íñigo Muñoz', {
      language: 'es',
      suffix: 'Jr.',
      milestones: [milestone('baptism', '2020-03-01', details)],
    });
    await add('يوسف حداد', { milestones: [milestone('membership', '2020-12-31'), milestone('wedding', '2020-05-05')] });
    const pages = await pagesOf(await printed(office, ofAdded({ kind: 'certificates' })));
    expect(pages).toEqual([
      expect.stringMatching(
        /Certificado de bautismo .* Íñigo Muñoz Jr\. .* el 1 de marzo de 2020 Río Kings Pastora Begoña/,
      ),
      expect.stringMatching(/Certificate of Membership .* يوسف حداد .* on December 31, 2020/),
    ]);
    const input = ofAdded({ kind: 'certificates', milestones: ['baptism'], language: 'en' });
    expect((await office.mutate(PRINT, { input })).fileName).toBe('Certificate-of-Baptism-Íñigo-Muñoz-Jr.pdf');
  });

  test('a span of days leaves out the undated and the deceased, whose own can still be asked for', async () => {
    await add('In Span', { milestones: [milestone('baptism', '1950-06-01')] });
    await add('Too Late', { milestones: [milestone('baptism', '1950-06-02')] });
    await add('No Date', { milestones: [milestone('baptism', null)] });
    await add('Late Lee', { status: 'deceased', milestones: [milestone('baptism', '1950-06-01')] });
    const input = { kind: 'certificates', from: '1950-06-01', to: '1950-06-01' };
    expect((await textOf(input)).match(/that \w+ \w+/g)).toEqual(['that In Span']);
    expect(await leftOutOf(input)).toEqual({ deceased: ['Late Lee'], noDate: ['No Date'] });
    expect(await textOf(ofAdded({ kind: 'certificates' }))).toMatch(/No Date .*? on _+ .*Late Lee/);
  });
});

test('the register is by date within its years, with a couple’s wedding once, and keeps the deceased', async () => {
  const couple = await home();
  await add('Ana Ruiz', {
    ...couple,
    milestones: [milestone('wedding', '1991-06-01'), milestone('baptism', '1992-12-31')],
  });
  await add('Ben Cho', { ...couple, milestones: [milestone('wedding', '1991-06-01', { officiant: 'Rev. Ito' })] });
  await add('Zed Zane', {
    status: 'deceased',
    milestones: [milestone('baptism', '1990-01-01'), milestone('funeral', '1993-01-01')],
  });
  const text = await textOf({ kind: 'register', fromYear: 1990, toYear: 1992 });
  expect(text).toMatch(
    /Church register 1990–1992 .* Baptisms \(2\) .* Jan 1, 1990 Zed Zane Dec 31, 1992 Ana Ruiz Weddings \(1\)/,
  );
  expect(text).toContain('Jun 1, 1991 Ben Cho Ana Ruiz Rev. Ito');
  expect(text).not.toContain('Funerals');
});

test('every document carries the logo once, and labels can go without', async () => {
  const admin = await site.as('admin');
  await add('Lo Go', {
    ...(await home()),
    milestones: [milestone('baptism', '2001-01-01'), milestone('membership', '2001-01-01')],
  });
  await admin.mutate(mutation('churchLogoUpload', { file: 'Upload!' }), { file: await picture('logo.png') });
  for (const kind of ['labels', 'directory', 'callList', 'certificates', 'register', 'annualReport'])
    expect(picturesIn(await printed(admin, ofAdded({ kind, edition: 'office' }))), kind).toBe(1);
  expect(picturesIn(await printed(admin, ofAdded({ kind: 'labels', hasLogo: false })))).toBe(0);
  await admin.mutate(mutation('churchLogoRemove'));
});

test.each([
  [{ kind: 'labels', firstLabel: 31 }, 'OUT_OF_RANGE', 'firstLabel'],
  [{ kind: 'labels', people: { personIds: [] } }, 'NOTHING_TO_PRINT', null],
  [{ kind: 'certificates', from: '2020-02-30' }, 'INVALID_DAY', 'from'],
  [{ kind: 'register', fromYear: 2020, toYear: 2019 }, 'PRINT_SPAN_BACKWARDS', 'toYear'],
  [{ kind: 'annualReport', year: 2199 }, 'PRINT_YEAR_NOT_BEGUN', 'year'],
])('%j is refused with its cause', async (input, code, field) => {
  expect(await office.problem(PRINT, { input })).toMatchObject({ code, field });
});

test('a file opens only for whoever asked, for an hour, without anyone since deleted, and each download is audited', async () => {
  const asker = await site.as('office');
  const erased = await add('Soon Erased', await home());
  await add('Still Here', await home());
  const { filePath } = await asker.mutate(PRINT, { input: ofAdded({ kind: 'labels' }) });
  const statusFor = async (caller, path = filePath) => (await fetchPrintout(caller, path)).status;
  const others = [site.guest(), await site.as('member'), await site.as('treasurer'), await site.as('admin')];
  expect(await Promise.all(others.map((caller) => statusFor(caller)))).toEqual([401, 403, 404, 404]);
  expect(await statusFor(asker, '/printouts/mistyped.pdf')).toBe(404);
  const download = async () => (await pagesOf(await (await fetchPrintout(asker, filePath)).arrayBuffer())).join();
  expect(await download()).toContain('Soon Erased');
  await asker.mutate(PERSON_DELETE, { id: erased.id });
  expect(await download()).not.toContain('Soon Erased');
  const rows = await site.sql(
    "SELECT subject, details FROM audit_entry WHERE action = 'printoutDownload' AND account_id = $1 ORDER BY created_at",
    [asker.account.id],
  );
  expect(rows).toEqual([2, 1].map((count) => ({ subject: 'Mailing labels', details: { kind: 'labels', count } })));
  await site.sql("UPDATE printout SET created_at = created_at - interval '61 minutes'");
  expect(await statusFor(asker)).toBe(404);
});
