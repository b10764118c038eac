import type { CustomField } from '#modules/people';
import { headingWords } from '#platform/files/spreadsheet/columns.ts';

type Audience = CustomField['audience'];

/** Who may see a column, by its folded heading or by a word in any of its cells. The most private comes first. */
const GUARDS: { audience: Audience; heading: RegExp; words: RegExp }[] = [
  {
    audience: 'pastoral',
    heading: /pastor(al|['’]?s? notes)|confiden|benevolen|counsel+ing|consejeria|immigration|migratori|custod/,
    words:
      /counsel+ing|consejer[ií]a|abus(e|ed|ive|o)\b|affair\b|infidel|domestic violence|violencia|benevolenc|confiden[tc]ial|undocumented|indocumentad|sin papeles|deporta|suicid/u,
  },
  {
    audience: 'screening',
    heading:
      /(?<!(church|faith|religious|ethnic) )background|\b(bgc?|bkgd?|doj|cori|dbs|checkr)\b|screen(ing|ed)|clearance|vett(ed|ing)|fingerprint|live ?scan|criminal|offender|ministry ?safe|protect my ministry|safe (sanctuar|church|environment)|antecedentes|huellas|penales/,
    words:
      /background.?check|antecedentes|live ?scan|fingerprint|felony|misdemeanor|offender|probation|parole|convicted|arrest(ed|ad[oa])|dui\b/u,
  },
  {
    audience: 'medical',
    heading:
      /allerg|alergi|\bmedic|\b(meds|rx|salud|hospital|doctor|physician|blood|sangre|mental|mobility)\b|\bhealth|^conditions$|diagnos|special needs?|necesidad(es)? especial|disab|discapacid|illness|disease|enfermedad|padecimiento|\bdiet|insurance|prescription|epi ?pen|surger|cirugia|immuniz|vaccin|vacuna|therap|terapia/,
    words:
      /allerg|al[eé]rgi|diab[eé]t|insulin|asthma|asma\b|c[aá]ncer\b|chemo|quimio|dementia|demencia|alzheimer|parkinson['’]s|epil[eé]p|seizure|convulsi|autis[mt]|adhd\b|tdah\b|di[aá]l[iy]sis|hospice|hospitaliz|surger|cirug[ií]a|medicat|medicament|meds\b|depress?i[oó]n|bipolar|anxiety|ansiedad|schizo|esquizo|hiv\b|vih\b|pregnan|embaraz|miscarr|stroke\b|derrame|heart (attack|condition|disease|failure)|infarto|pacemaker|marcapasos|wheelchair|silla de ruedas|epi.?pen|inhal(er|ador)|h[iy]pertens|blood pressure|presi[oó]n alta|diagn[oó]s|addict|adicci|alcoh[oó]li|rehab\b|c[oe]+l[ií]ac|tumor|leu[kc]emia|enferm(o|a|edad)\b/u,
  },
  {
    audience: 'giving',
    // Spiritual gifts are not money, and a donor's name or address says nothing of what they gave.
    heading:
      /\b(giving|pledg|tith(e|ing)|offerings?\b|donat|contribu|(?<!spiritual )gifts?\b|(total|amount|ytd) given|(donor|giver)s?\b(?! (first|last|name|e ?mail|phone|address|id))|diezm|ofrend|donaci|donad[oa]|donante|aportaci|promesas? de fe)/,
    words: /^\$|tith(es|er)\b|diezma\b/u,
  },
];

export const SENSITIVE = new RegExp(`(?<!\\p{L})(?:${GUARDS.map(({ words }) => words.source).join('|')})`, 'giu');

export function audiencesOfHeading(heading: string): Audience[] {
  return GUARDS.filter((guard) => guard.heading.test(headingWords(heading))).map(({ audience }) => audience);
}

/** `found` are the matches of `SENSITIVE` in the column. */
export function audiencesOfColumn(heading: string, found: string[]): Audience[] {
  const named = audiencesOfHeading(heading);
  return GUARDS.filter(
    ({ audience, words }) => named.includes(audience) || found.some((word) => words.test(word.toLowerCase())),
  ).map(({ audience }) => audience);
}
