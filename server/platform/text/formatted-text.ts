import MarkdownIt from 'markdown-it';

// Raw HTML stays text, and pictures are off because they would load from other sites.
const markdown = new MarkdownIt({ html: false, linkify: true, breaks: true }).disable(['image', 'table']);

/** Turns the simple formatting that editors type into HTML that is safe to show. */
export function formattedHtml(text: string): string {
  return markdown.render(text);
}

export function escapeHtml(text: string): string {
  return markdown.utils.escapeHtml(text);
}

/** For a value that is put into formatted text and must not format it. */
export function escapeFormatting(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
