import { releaseImage, storeUploadedImage, type FileUpload } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import * as read from '#platform/input.ts';
import { BLANK, revised, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { Church, CHURCH_ID } from '../entities/church.ts';
import { ServiceTime } from '../entities/service-time.ts';
import { churchErrors } from '../errors.ts';

type GivenService = Omit<ServiceTime, 'id' | 'createdAt'> & { id?: string | null };

function timeZone(given: read.OptionalString): string {
  const name = read.line(60)(given);
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    throw churchErrors.INVALID_TIME_ZONE();
  }
}

/** Maps take this as words to search for, so a pasted link would find nothing. */
function mapPlace(given: read.OptionalString): string {
  if (/^\s*(https?:\/\/|www\.|maps\.app\.)/i.test(given ?? '')) throw churchErrors.MAP_PLACE_IS_LINK();
  return read.line(200)(given);
}

interface ServiceTimeInput {
  id?: string | null;
  name: GivenTranslation;
  weekday: number;
  time: string;
  isMain: boolean;
}

function serviceTime(given: ServiceTimeInput): GivenService {
  const validators = { name: translation(read.line(80)), weekday: read.wholeNumber(0, 6), time: read.clockTime };
  return { id: given.id, isMain: given.isMain, ...read.readFields(given, validators) };
}

function weekOfServices(given: ServiceTimeInput[] | null | undefined): GivenService[] {
  const services = read.listOf(serviceTime, 20)(given);
  if (services.filter(({ isMain }) => isMain).length !== 1) throw churchErrors.ONE_MAIN_SERVICE();
  return services;
}

async function replaceServices({ db }: Context, services: GivenService[]): Promise<void> {
  const leftOver = new Map((await db.find(ServiceTime)).map((row) => [row.id, row]));
  for (const { id, ...service } of services) {
    const before = leftOver.get(id ?? '');
    leftOver.delete(id ?? '');
    await db.save(ServiceTime, { ...before, ...service, name: revised(before?.name ?? BLANK, service.name) });
  }
  await db.remove([...leftOver.values()]);
}

interface ChurchInput {
  name?: string | null;
  street?: string | null;
  city?: string | null;
  region?: string | null;
  postalCode?: string | null;
  mapPlace?: string | null;
  phone?: string | null;
  email?: string | null;
  timeZone?: string | null;
  facebookUrl?: string | null;
  youtubeUrl?: string | null;
  serviceTimes?: ServiceTimeInput[] | null;
}

export function updateChurch(ctx: Context, input: ChurchInput, version?: number | null): Promise<Church> {
  const { serviceTimes, ...changes } = read.readChanges(input, {
    name: read.line(80),
    street: read.line(120),
    city: read.line(80),
    region: read.line(40),
    postalCode: read.line(12),
    mapPlace: read.optional(mapPlace),
    phone: read.phoneNumber,
    email: read.optional(read.emailAddress),
    timeZone,
    facebookUrl: read.optional(read.webLink),
    youtubeUrl: read.optional(read.webLink),
    serviceTimes: weekOfServices,
  });
  return inTransaction(ctx, async (tx) => {
    const church = await saveEdit(tx, Church, { id: CHURCH_ID, version, changes });
    if (serviceTimes) await replaceServices(tx, serviceTimes);
    await audit(tx, church.name);
    return church;
  });
}

/** Does not raise the version, so that a new logo causes no conflict for someone editing the details. */
function replaceLogo(ctx: Context, logoId: string | null): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const where = { id: CHURCH_ID };
    const before = await tx.db.findOneOrFail(Church, { where, lock: { mode: 'for_no_key_update' } });
    await tx.db.update(Church, where, { logoId });
    await releaseImage(tx, before.logoId);
    await audit(tx, before.name);
  });
}

export async function uploadLogo(ctx: Context, upload: FileUpload): Promise<void> {
  await replaceLogo(ctx, (await storeUploadedImage(ctx, upload)).id);
}

export function removeLogo(ctx: Context): Promise<void> {
  return replaceLogo(ctx, null);
}
