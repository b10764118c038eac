import { oneLineAddress, type Church } from '#modules/church';
import type { Attachment } from '#platform/providers/mailer.ts';
import { escapeHtml, formattedHtml } from '#platform/text/formatted-text.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import { PANEL, paragraph, paragraphsHtml, typeset } from './email-paragraphs.ts';

/** The parts of an email, all as plain text. */
export interface EmailContent {
  subject: string;
  paragraphs: string[];
  /** Follows the paragraphs, in the simple formatting that editors type. */
  formatted?: string;
  button?: { label: string; url: string };
  code?: { label: string; digits: string };
  /** A small square PNG, in Base64, that travels in the email and so shows without loading anything. */
  picture?: { caption: string; png: string };
  footnote?: string;
  attachments?: Attachment[];
  /** For news, which a reader must be able to stop. */
  unsubscribeUrl?: string;
}

const SERIF = "font-family:Georgia,'Times New Roman',serif";

export const BUTTON_STYLE =
  'display:inline-block;padding:14px 28px;border-radius:28px;background:#9C3D1C;color:#FFFFFF;font-weight:bold;text-align:center;text-decoration:none';

const UNSUBSCRIBE: Bilingual = { en: 'Unsubscribe from church news', es: 'Dejar de recibir noticias de la iglesia' };

const HEADING = `margin:28px 0 12px;${SERIF};font-weight:normal;line-height:1.25`;

/** Mail programs drop style sheets, so each element carries its own. */
const ELEMENT_STYLES: Record<string, string> = {
  p: 'margin:0 0 16px',
  h2: `${HEADING};font-size:22px`,
  a: 'color:#9C3D1C',
  ul: 'margin:0 0 16px;padding-left:24px',
  ol: 'margin:0 0 16px;padding-left:24px',
  blockquote: 'margin:0 0 16px;padding-left:18px;border-left:3px solid #E9B44C',
  hr: 'margin:24px 0;border:0;border-top:1px solid #E9B44C',
  pre: 'white-space:pre-wrap',
};

/** The sun over a hill in a church window, drawn in borders because mail programs block pictures. */
const WINDOW =
  '<div style="width:30px;padding-top:14px;border:2px solid #E9B44C;border-radius:17px 17px 3px 3px"><div style="width:16px;height:12px;margin:0 auto;border-radius:8px 8px 0 0;background:#E9B44C"></div><div style="height:5px;background:#9C3D1C"></div><div style="height:7px;background:#2F6150"></div></div>';

export interface EmailBranding {
  church: Church;
  language: Language;
  publicUrl: string;
}

/** Every `<` and `"` that the editor typed is already escaped, so these patterns meet only real tags. */
function styledHtml(formatted: string, publicUrl: string): string {
  return formattedHtml(formatted)
    .replace(/<(\/?)h\d>/g, '<$1h2>')
    .replace(/ href="\/(?!\/)/g, ` href="${publicUrl}/`)
    .replace(/<(\w+)/g, (tag, name: string) => (ELEMENT_STYLES[name] ? `${tag} style="${ELEMENT_STYLES[name]}"` : tag));
}

/** Lists and quotations read well as they were typed; headings, bold and links do not. */
function withoutMarks(formatted: string, publicUrl: string): string {
  return formatted
    .replace(/^#{1,6} +/gm, '')
    .replace(/\*\*(\S[^*\n]*)\*\*/g, '$1')
    .replace(/\]\(\/(?!\/)/g, `](${publicUrl}/`)
    .replace(/\[([^[\]\n]+)\]\(([^\s()]+)\)/g, '$1 <$2>');
}

interface PageParts {
  title: string;
  /** Like the footer, HTML that is already safe. */
  body: string;
  footer?: string;
  /** An email must not claim to be the main part of the page that shows it. */
  isWebPage?: boolean;
}

/** A whole page in the church's colours. */
export function brandedPage(
  { church, language }: EmailBranding,
  { title, body, footer = '', isWebPage }: PageParts,
): string {
  return `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(title)}</title></head>
<body style="margin:0;background:#FBF7EF"><div${isWebPage ? ' role="main"' : ''} style="padding:24px 12px;background:#FBF7EF;color:#16233F;font:18px/1.5 Helvetica,Arial,sans-serif;overflow-wrap:anywhere">
<table role="presentation" align="center" cellpadding="0" cellspacing="0" style="width:100%;max-width:560px">
<tr><td style="padding:22px 28px;border-radius:24px 24px 0 0;border-bottom:4px solid #E9B44C;background:#16233F"><table role="presentation" cellpadding="0" cellspacing="0"><tr><td style="padding-right:14px">${WINDOW}</td><td style="color:#FBF7EF;${SERIF};font-size:24px;line-height:1.2">${escapeHtml(church.name)}</td></tr></table></td></tr>
<tr><td style="padding:32px 28px 16px;border-radius:0 0 24px 24px;background:#FFFFFF"><h1 style="margin:0 0 16px;${SERIF};font-size:26px;font-weight:normal;line-height:1.2">${typeset(title)}</h1>
${body}</td></tr>
<tr><td style="padding:20px 28px;font-size:14px;color:#565E6E">${escapeHtml(church.name)}<br>${escapeHtml(oneLineAddress(church))}${footer}</td></tr>
</table></div></body></html>`;
}

const PICTURE_ID = 'picture@letter';

export function emailAttachments({ attachments, picture }: EmailContent): Attachment[] | undefined {
  if (!picture) return attachments;
  const file = { filename: 'code.png', contentType: 'image/png', content: picture.png };
  return [...(attachments ?? []), { ...file, encoding: 'base64', cid: PICTURE_ID }];
}

export function emailHtml(content: EmailContent, branding: EmailBranding): string {
  const { subject, paragraphs, formatted, button, code, footnote, unsubscribeUrl } = content;
  const body = [
    ...paragraphsHtml(paragraphs),
    formatted && styledHtml(formatted, branding.publicUrl),
    button &&
      `<p style="margin:24px 0"><a href="${escapeHtml(button.url)}" style="${BUTTON_STYLE}">${escapeHtml(button.label)}</a></p>`,
    code &&
      paragraph(code.label) +
        paragraph(code.digits, `${PANEL};text-align:center;font-size:32px;font-weight:bold;letter-spacing:6px`),
    content.picture &&
      `${paragraph(content.picture.caption)}<p style="margin:0 0 16px"><img src="cid:${PICTURE_ID}" alt="QR" width="220" height="220"></p>`,
    footnote && paragraph(footnote, 'font-size:15px;color:#565E6E'),
  ];
  const footer =
    unsubscribeUrl &&
    `<br><a href="${escapeHtml(unsubscribeUrl)}" style="display:inline-block;padding:12px 0;color:#565E6E">${UNSUBSCRIBE[branding.language]}</a>`;
  return brandedPage(branding, { title: subject, body: body.filter(Boolean).join('\n'), footer });
}

export function emailText(content: EmailContent, { church, language, publicUrl }: EmailBranding): string {
  const { paragraphs, formatted, button, code, footnote, unsubscribeUrl } = content;
  return [
    ...paragraphs,
    formatted && withoutMarks(formatted, publicUrl),
    button && `${button.label}:\n${button.url}`,
    code && `${code.label} ${code.digits}`,
    footnote,
    `${church.name}\n${oneLineAddress(church)}`,
    unsubscribeUrl && `${UNSUBSCRIBE[language]}:\n${unsubscribeUrl}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
