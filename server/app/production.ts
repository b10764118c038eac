// Imported before everything else, because Express and graphql read NODE_ENV as they load.
import { setFlagsFromString } from 'node:v8';

process.env.NODE_ENV ??= 'production';

// On a machine with memory to spare, V8 would let the heap grow fourfold between collections.
setFlagsFromString('--heap-growing-percent=30');
