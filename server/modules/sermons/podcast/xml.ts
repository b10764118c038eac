import { escapeHtml } from '#platform/text/formatted-text.ts';

type Text = string | number;

/** `@name` is an attribute, `#` the text, and a list repeats its element. */
export interface XmlElement {
  [name: string]: Text | XmlElement | XmlElement[];
}

// eslint-disable-next-line no-control-regex -- XML has no way to write these
const escaped = (text: Text): string => escapeHtml(String(text).replace(/[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g, ''));

/** Every text is escaped, even what looks like an entity already, as "Q&A;" does. */
export function xml(name: string, content: XmlElement[string]): string {
  if (Array.isArray(content)) return content.map((each) => xml(name, each)).join('\n');
  let attributes = '';
  let inside = '';
  for (const [key, value] of Object.entries(typeof content === 'object' ? content : { '#': content })) {
    if (key.startsWith('@')) attributes += ` ${key.slice(1)}="${escaped(value as Text)}"`;
    else inside += key === '#' ? escaped(value as Text) : xml(key, value);
  }
  return `<${name}${attributes}>${inside}</${name}>`;
}
