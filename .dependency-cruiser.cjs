const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Folders of src/domain that are the frame rather than a feature. */
const FRAME = 'kernel|access|api|sync';
const FEATURE = '^src/(?:domain|server/features|client/features)/';

module.exports = {
  forbidden: [
    forbid('no-cycles', 'Imports go one way.', {}, { circular: true }),
    forbid(
      'resolvable',
      'Every import names something. The build checks those that name a file’s address.',
      {},
      { couldNotResolve: true, pathNot: '\\?url$' },
    ),
    forbid(
      'domain-is-pure',
      'The domain imports no other layer.',
      { path: '^src/domain/' },
      { path: '^(src/(client|server)|sw)/' },
    ),
    forbid(
      'domain-has-no-platform',
      'No Node built-ins in the domain.',
      { path: '^src/domain/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'domain-has-few-packages',
      'No React, SQL or network in the domain.',
      { path: '^src/domain/' },
      { path: 'node_modules/', pathNot: 'node_modules/(zod|uuid|temporal-polyfill|csv-parse|minisearch)/' },
    ),
    forbid(
      'client-not-server',
      'The client never imports the server.',
      { path: '^(src/client|sw)/' },
      { path: '^src/server/' },
    ),
    forbid(
      'server-not-client',
      'The server never imports the client.',
      { path: '^src/server/' },
      { path: '^(src/client|sw)/' },
    ),
    forbid(
      'worker-shares-only-data',
      'The service worker shares the outbox code, and nothing else of the client.',
      { path: '^sw/' },
      { path: '^src/client/', pathNot: '^src/client/data/' },
    ),
    forbid(
      'features-meet-at-public',
      'A feature uses another only through its public file.',
      { path: `${FEATURE}([^/]+)/` },
      { path: `${FEATURE}[^/]+/`, pathNot: [`${FEATURE}$1/`, `^src/domain/(${FRAME})/`, '/public\\.tsx?$'] },
    ),
    forbid(
      'frame-knows-no-features',
      'The frame is told of features. It does not import them.',
      { path: `^src/(domain/(${FRAME})|server/platform|client/(data|ui))/` },
      { path: '^src/(server|client)/features/|^src/domain/(drugbook|patients)/' },
    ),
  ],
  options: {
    // TypeScript 7 has no parser API, which is why the package named typescript is version 6. `tsc` is version 7.
    parser: 'tsc',
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
      extensions: ['.ts', '.tsx', '.js', '.json'],
    },
  },
};
