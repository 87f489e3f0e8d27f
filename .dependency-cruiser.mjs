// Who may import whom. docs/architecture.md says what each room holds.

/** A room imports only from the rows beneath it. */
const ROWS = {
  app: [['desktop', 'cli'], ['players'], ['saves', 'boards'], ['flow', 'files', 'workers'], ['shared']],
  renderer: [['screens'], ['game'], ['board'], ['ui', 'sound'], ['input'], ['state']],
  'engine/src': [
    ['arguments'],
    ['analysis'],
    ['computer'],
    ['odds', 'words', 'schemas'],
    ['rules'],
    ['boards'],
    ['model'],
    ['language'],
  ],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const anyOf = (names) => `(${names.join('|')})`;

function roomRules([top, rows]) {
  const inRooms = (rooms) => `^${top}/${anyOf(rooms)}/`;
  return [
    ...rows.flatMap((row, depth) =>
      row.map((room) =>
        forbid(
          `${room}-imports-only-downwards`,
          { path: inRooms([room]) },
          { path: `^${top}/`, pathNot: inRooms([room, ...rows.slice(depth + 1).flat()]) },
        ),
      ),
    ),
    forbid('unknown-room', { path: `^${top}/[^/]+/`, pathNot: inRooms(rows.flat()) }, {}),
    forbid('unknown-room', {}, { path: `^${top}/[^/]+/`, pathNot: inRooms(rows.flat()) }),
  ];
}

const ENGINE_ENTRIES = '^engine/src/[^/]+$';

export default {
  forbidden: [
    ...Object.entries(ROWS).flatMap(roomRules),
    forbid('no-cycle', {}, { circular: true }),
    {
      ...forbid('no-cycle-of-folders', { path: '^(app|renderer|engine/src|build)/' }, { circular: true }),
      scope: 'folder',
    },
    forbid('unresolved', {}, { couldNotResolve: true }),
    forbid(
      'engine-stands-alone',
      { path: '^engine/' },
      { pathNot: ['^engine/', 'node_modules/(pure-rand|intl-messageformat|zod)/'] },
    ),
    forbid(
      'engine-by-its-entries',
      { path: '^(app|renderer)/' },
      { path: '^engine/', pathNot: ENGINE_ENTRIES },
    ),
    forbid('app-knows-no-renderer', { path: '^app/' }, { path: '^renderer/' }),
    forbid('renderer-knows-only-shared', { path: '^renderer/' }, { path: '^app/', pathNot: '^app/shared/' }),
    forbid('no-node-in-the-page', { path: '^(renderer|app/shared)/' }, { dependencyTypes: ['core'] }),
    forbid(
      'electron-only-in-desktop',
      { path: '^(app|renderer)/', pathNot: '^app/desktop/' },
      { path: '(^|node_modules/)electron($|/)' },
    ),
    forbid('build-never-ships', { path: '^(app|renderer)/' }, { path: '^(build|test)/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
