const LONGEST = 4000;

const OUR_NAME = /\b(constraint|relation|column|table|function|field|reading|setting) ["']([\w.$]+)["']/gi;

/** Removes addresses, secrets and values from an error message, which may quote the input that caused it. */
export function scrub(text: string): string {
  return text
    .slice(0, LONGEST)
    .replace(/\b(\w+:\/\/)[^\s/@]*@/g, '$1…@')
    .replace(/(\/[^\s?#]*)[?#][^\s)]+/g, '$1')
    .replace(/(?<![\w/.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\b/gi, '[email]')
    .replace(/\+\d{8,15}\b|(?<![\w:-])\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}\b/g, '[phone]')
    .replace(/\b(?:[sr]k_|whsec_|ff_)[\w*]+|\b(?![\da-f-]{36}\b)(?=[\w-]*\d)[\w-]{32,}/g, '[secret]')
    .replace(OUR_NAME, '$1 `$2`')
    .replace(/(?:"|(?<!\w)')(?:[^]*["']|[^]*)/, '"…"');
}
