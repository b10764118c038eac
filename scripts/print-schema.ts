import { writeFileSync } from 'node:fs';
import { printedSchema } from '#server/app/schema.ts';

writeFileSync('schema.graphql', printedSchema());
