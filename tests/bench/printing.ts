// Each document for a church of 2,000 households, in which every adult has a photo and two milestones.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { ask } from './support/api.ts';
import { download, throughSite } from './support/bulk-jobs.ts';
import { openChurch } from './support/church.ts';
import { isChosen, report, runPart } from './support/part.ts';

const HOUSEHOLDS = 2000;
const DOCUMENTS = {
  Labels: 'kind: labels',
  Directory: 'kind: directory, edition: office',
  'Call list': 'kind: callList',
  Certificates: 'kind: certificates, milestones: [baptism], from: "2000-01-01", to: "2000-12-31"',
  Register: 'kind: register',
  'Annual report': `kind: annualReport, year: ${new Date().getFullYear() - 1}`,
};

async function addHouseholds({ sql, settings }) {
  await sql("UPDATE person SET status = 'inactive'");
  await sql(`
    WITH homes AS (
      INSERT INTO household (name, street, city, region, postal_code)
      SELECT (ARRAY['Muñoz Peña', 'Smith', '김', 'حداد', '王', 'Nguyễn'])[1 + n % 6] || ' ' || n, n || ' Elm St', 'Fresno', 'CA', '93701'
      FROM generate_series(1, ${HOUSEHOLDS}) n RETURNING id, name
    ), adults AS (
      SELECT homes.*, first_name, gen_random_uuid() AS photo_id, row_number() OVER ()::int AS n
      FROM homes, unnest('{Rosa,Luis}'::text[]) first_name
    ), photos AS (INSERT INTO image (id, width, height, widths, color) SELECT photo_id, 240, 320, '{240}', '#8a7560' FROM adults)
    INSERT INTO person (first_name, last_name, phone, status, language, household_id, photo_id, milestones)
    SELECT first_name, name, '+1559' || 4000000 + n, 'member', 'es', id, photo_id, (
      SELECT jsonb_agg(jsonb_build_object('kind', kind, 'date', date '1990-01-01' + n * 3, 'officiant', 'Pastor Ruiz', 'place', NULL))
      FROM unnest('{baptism,membership}'::text[]) kind) FROM adults`);
  await sql('ANALYZE');
  // Grain makes it as heavy as a portrait.
  const noise = { type: 'gaussian', mean: 128, sigma: 40 };
  const grain = await sharp({ create: { width: 120, height: 160, channels: 3, noise } })
    .png()
    .toBuffer();
  const photo = await sharp(grain).resize(240).blur(1).webp().toBuffer();
  for (const { id } of await sql('SELECT photo_id AS id FROM person WHERE photo_id IS NOT NULL')) {
    const folder = join(settings.DATA_DIR, 'media/images', id);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, '240.webp'), photo);
  }
}

await runPart(async (teardown) => {
  const church = await openChurch(teardown, 1, { isCopy: true });
  await addHouseholds(church);
  for (const [name, input] of Object.entries(DOCUMENTS).filter(([name]) => isChosen(name))) {
    const { ms, peakMegabytes, note } = await throughSite(teardown, church, async (running) => {
      const create = `mutation { printoutCreate(input: { ${input} }) { filePath userErrors { message } } }`;
      return download(running, (await ask(running.site, running.admin, create)).filePath);
    });
    report(name, `${(ms / 1000).toFixed(1)} s, ${peakMegabytes.toFixed(0)} MB at the peak (${note})`);
  }
});
