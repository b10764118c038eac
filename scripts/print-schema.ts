import { writeFileSync } from 'node:fs';
import { printedSchema } from '#server/app/schema.ts';
import { AUDIT_WORDS_FILE, printedAuditWords } from './audit-words.ts';

writeFileSync('schema.graphql', printedSchema());
writeFileSync(AUDIT_WORDS_FILE, printedAuditWords());
