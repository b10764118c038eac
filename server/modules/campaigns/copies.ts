import { SegmentedMessage } from 'sms-segments-calculator';
import {
  brandingFor,
  emailHtml,
  emailText,
  sendEmail,
  sendText,
  signedText,
  type EmailContent,
  type Envelope,
} from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import { LANGUAGES, type Bilingual, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Wording } from './entities/campaign.ts';
import { unsubscribeLink } from './unsubscribe.ts';

const TITLE_LENGTH = 50;

const HOW_TO_STOP: Bilingual = { en: 'Reply STOP to end.', es: 'Responda ALTO para cancelar.' };

interface Segments {
  count: number;
  encoding: string;
  costlyCharacters: string[];
}

export interface Preview {
  language: Language;
  subject: string | null;
  html: string | null;
  text: string;
  segments: Segments | null;
}

export function writtenLanguages({ body }: Pick<Wording, 'body'>): Language[] {
  return LANGUAGES.filter((language) => body[language]);
}

/** The reader's own language when the message was written in it, and otherwise the one that it was written in. */
export function languageFor(wording: Pick<Wording, 'body'>, wanted: Language): Language {
  return wording.body[wanted] ? wanted : (writtenLanguages(wording)[0] ?? wanted);
}

function firstWords(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  const opening = characters.slice(0, TITLE_LENGTH).join('');
  return characters.length > TITLE_LENGTH ? `${opening.replace(/[.,]? \S*$/, '')}…` : opening;
}

export function titleOf({ subject, body }: Wording, language: Language): string {
  return inLanguage(subject, language) || firstWords(inLanguage(body, language));
}

function emailContentOf({ subject, body }: Wording, language: Language, unsubscribeUrl: string): EmailContent {
  return { subject: inLanguage(subject, language), paragraphs: [], formatted: body[language], unsubscribeUrl };
}

function textOf({ body }: Wording, language: Language): string {
  return `${body[language]}\n${HOW_TO_STOP[language]}`;
}

export function sendCopy(tx: Context, wording: Wording, envelope: Envelope): Promise<string> {
  const { to, language } = envelope;
  if (wording.channel === 'text') return sendText(tx, envelope, textOf(wording, language));
  return sendEmail(tx, envelope, emailContentOf(wording, language, unsubscribeLink(tx, to, language)));
}

async function previewCopy(ctx: Context, wording: Wording, language: Language): Promise<Preview> {
  if (wording.channel === 'text') {
    const text = await signedText(ctx, textOf(wording, language));
    const split = new SegmentedMessage(text);
    const costlyCharacters = [...new Set(split.getNonGsmCharacters())];
    const segments = { count: split.segmentsCount, encoding: split.encodingName, costlyCharacters };
    return { language, subject: null, html: null, text, segments };
  }
  const content = emailContentOf(wording, language, `${ctx.config.publicUrl}/settings`);
  const branding = await brandingFor(ctx, language);
  const [html, text] = [emailHtml(content, branding), emailText(content, branding)];
  return { language, subject: content.subject, html, text, segments: null };
}

export function previewCopies(ctx: Context, wording: Wording): Promise<Preview[]> {
  return Promise.all(writtenLanguages(wording).map((language) => previewCopy(ctx, wording, language)));
}
