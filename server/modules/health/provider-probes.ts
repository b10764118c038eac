import { Any, MoreThan } from 'typeorm';
import { Message, type Channel } from '#modules/messaging';
import { canPayOnline, checkStripe } from '#modules/payments';
import { isUsedUp } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { systemErrorCode } from '#platform/plain-error.ts';
import { DAILY_TEXTS } from '#platform/providers/text-limits.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { finding, type Finding } from './findings.ts';

const DAY_MS = 24 * 3_600_000;

const PRINTED = finding(
  'off',
  'Not set up. Messages are printed in the server’s terminal.',
  'Sin configurar. Los mensajes se imprimen en la terminal del servidor.',
);

const UNSENT = finding(
  'warning',
  'Not set up, so nobody gets these messages, sign-in codes included. A site with a public address does not print them.',
  'Sin configurar, así que nadie recibe estos mensajes, ni los códigos de acceso. Un sitio con dirección pública no los imprime.',
);

const NO_TLS = finding(
  'failing',
  'The mail server does not accept an encrypted connection, so the password was not sent and no email goes. In SMTP_URL use smtps:// with port 465, or a port that offers STARTTLS, usually 587.',
  'El servidor de correo no acepta una conexión cifrada, así que no se envió la contraseña y no sale ningún correo. En SMTP_URL use smtps:// con el puerto 465, o un puerto que ofrezca STARTTLS, normalmente el 587.',
);

async function probeChannel(
  ctx: Context,
  channel: Channel,
  provider?: { check: () => Promise<void> },
): Promise<Finding> {
  // Many churches do without texts, but a public site needs email.
  if (!provider && ctx.config.hasPublicAddress) return channel === 'email' ? UNSENT : { ...UNSENT, status: 'off' };
  if (!provider) return PRINTED;
  await provider.check();
  const createdAt = MoreThan(new Date(ctx.now.getTime() - DAY_MS));
  const lost = await ctx.db.countBy(Message, { channel, createdAt, status: Any(['failed', 'uncertain']) });
  const [en, es] = ['The provider accepts our sign-in.', 'El proveedor acepta nuestras credenciales.'];
  if (lost === 0) return finding('ok', en, es);
  return finding(
    'warning',
    `${en} Failed or in doubt in the last day: ${lost}.`,
    `${es} Fallidos o en duda en el último día: ${lost}.`,
  );
}

export function probeEmail(ctx: Context): Promise<Finding> {
  return probeChannel(ctx, 'email', ctx.mailer).catch((error: unknown) => {
    if (systemErrorCode(error) === 'ETLS') return NO_TLS;
    throw error;
  });
}

const TEXT_KINDS: Record<keyof typeof DAILY_TEXTS, Bilingual> = {
  codes: { en: 'sign-in codes for new devices', es: 'códigos de acceso para dispositivos nuevos' },
  knownDeviceCodes: { en: 'sign-in codes for known devices', es: 'códigos de acceso para dispositivos conocidos' },
  confirmations: { en: 'confirmations of forms', es: 'confirmaciones de formularios' },
  replies: { en: 'replies to keywords', es: 'respuestas a palabras clave' },
  notices: { en: 'notices and reminders', es: 'avisos y recordatorios' },
};

export async function probeTexts(ctx: Context): Promise<Finding> {
  const provider = await probeChannel(ctx, 'text', ctx.texter);
  const paused: Bilingual[] = [];
  for (const kind of Object.keys(TEXT_KINDS) as (keyof typeof TEXT_KINDS)[]) {
    if (await isUsedUp(ctx, DAILY_TEXTS[kind], 'site')) paused.push(TEXT_KINDS[kind]);
  }
  if (paused.length === 0) return provider;
  return finding(
    'warning',
    `${provider.summary.en} Paused for up to a day, at their daily limit: ${paused.map(({ en }) => en).join('; ')}.`,
    `${provider.summary.es} En pausa hasta por un día, al llegar a su límite diario: ${paused.map(({ es }) => es).join('; ')}.`,
  );
}

export async function probePayments(ctx: Context): Promise<Finding> {
  if (!canPayOnline(ctx)) {
    return finding(
      'off',
      'Not set up. Pages show the other ways to give or pay.',
      'Sin configurar. Las páginas muestran otras formas de dar o pagar.',
    );
  }
  await checkStripe(ctx);
  return ctx.config.stripe?.secretKey.includes('_test_')
    ? finding(
        'ok',
        'Stripe accepts our test key. No real money moves.',
        'Stripe acepta nuestra clave de prueba. No se mueve dinero real.',
      )
    : finding('ok', 'Stripe accepts our key.', 'Stripe acepta nuestra clave.');
}
