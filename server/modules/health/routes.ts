import type { Router } from 'express';
import { LRUCache } from 'lru-cache';
import { contextOf } from '#platform/http/responses.ts';
import { runProbe, type Probe, type ProbeName } from './probes.ts';

/** Without these the site cannot answer, so a balancer should send visitors elsewhere. */
const VITAL: ProbeName[] = ['database', 'migrations'];

/** Probes of providers are left out, because this address is public and not rate-limited. */
const OTHERS: ProbeName[] = ['queue', 'storage', 'disk', 'backup'];

export function healthzRoute(router: Router): void {
  const underWay = new Map<ProbeName, Promise<Probe>>();
  const recent = new LRUCache<ProbeName, Probe>({ max: OTHERS.length, ttl: 10_000 });
  router.get('/healthz', async (_request, response) => {
    async function probe(name: ProbeName): Promise<Probe> {
      const running = underWay.get(name) ?? runProbe(contextOf(response), name).finally(() => underWay.delete(name));
      underWay.set(name, running);
      const result = await running;
      if (OTHERS.includes(name) && result.status !== 'failing') recent.set(name, result);
      return result;
    }
    const probes = await Promise.all([...VITAL, ...OTHERS].map(async (name) => recent.get(name) ?? probe(name)));
    const failing = probes.filter(({ status }) => status === 'failing');
    const isDown = failing.some(({ name }) => VITAL.includes(name));
    response.status(isDown ? 503 : 200).set('Cache-Control', 'no-store');
    response.json({
      status: isDown ? 'down' : failing.length > 0 ? 'degraded' : 'ok',
      checks: Object.fromEntries(probes.map(({ name, status }) => [name, status])),
    });
  });
}
