// Loaded into a site's process, whose clock then runs ahead by the milliseconds written in a file.
import { readFileSync } from 'node:fs';

const RealDate = Date;
let shift = 0;
setInterval(() => (shift = Number(readFileSync(process.env.CLOCK_SHIFT_FILE, 'utf8')) || shift), 100).unref();

const now = () => RealDate.now() + shift;
globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
});
