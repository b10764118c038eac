/** Lowest first. A module may import only from the rows before its own, and only their index.ts. */
const ROWS = [
  ['media'],
  ['church'],
  ['messaging', 'scheduling'],
  ['people'],
  ['lists'],
  ['identity', 'people-transfer'],
  ['notices'],
  ['family'],
  ['content', 'approvals', 'bible', 'payments', 'signups', 'moderation'],
  ['study-guides', 'devotionals', 'reading-plans', 'orders'],
  ['staff', 'site', 'search', 'groups', 'notebook', 'giving', 'announcements', 'directory'],
  ['events', 'sermons', 'prayer', 'statements', 'printing', 'gift-import', 'store', 'discussions', 'volunteering'],
  ['live', 'classes', 'fish-fry', 'online-giving', 'inbox', 'backups'],
  ['texting', 'health'],
  ['campaigns'],
  ['ops'],
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const anyOf = (modules) => `^server/modules/(${modules.join('|')})/`;

export default {
  forbidden: [
    ...ROWS.map((row, index) =>
      rule(
        'imports-go-downward',
        { path: anyOf(row) },
        { path: anyOf(ROWS.slice(index).flat()), pathNot: '^server/modules/$1/' },
      ),
    ),
    rule('every-module-has-a-row', { path: '^server/modules/', pathNot: anyOf(ROWS.flat()) }, {}),
    rule(
      'only-through-the-index',
      { path: '^server/(modules/[^/]+|app)/' },
      { path: '^server/modules/', pathNot: ['^server/$1/', '^server/modules/[^/]+/index\\.ts$'] },
    ),
    rule('no-cycles', {}, { circular: true }),
    rule(
      'graphql-stays-on-top',
      { path: '^server/modules/', pathNot: ['/graphql/', '/index\\.ts$'] },
      { path: '^server/modules/[^/]+/graphql/' },
    ),
    rule('platform-stands-alone', { path: '^server/platform/' }, { path: '^server/(modules|app)/' }),
    rule('modules-know-no-wiring', { path: '^server/modules/' }, { path: '^server/app/' }),
    rule('server-ships-alone', { path: '^server/' }, { path: '^(client|scripts|tests)/' }),
    rule(
      'client-knows-no-server',
      { path: '^client/' },
      { path: '^server/', pathNot: '/(page-contract|dollars|fee-cover)\\.ts$' },
    ),
    rule(
      'features-stay-apart',
      { path: '^client/features/([^/]+)/' },
      { path: '^client/(features|app)/', pathNot: '^client/features/$1/' },
    ),
    rule('shared-knows-no-feature', { path: '^client/shared/' }, { path: '^client/(features|app)/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
