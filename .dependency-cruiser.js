// The layering of docs/architecture.md. In each list, a folder may import only those before it.

const LAYERS = {
  shared: [
    'base',
    'json',
    'schema',
    'formats',
    'payload',
    'findings',
    'strip',
    'diff',
    'check',
    'operations',
    'setup',
    'bridge',
    'views',
    'api',
  ],
  'electron/services': [
    'storage',
    'project',
    'library',
    'vcs',
    'sources',
    'check',
    'capture',
    'cook',
    'setup',
    'editor',
  ],
  renderer: ['host', 'ui', 'stores', 'components', 'features', 'app'],
}

// These draw nested data, so each has to render the others.
const RECURSIVE_COMPONENTS = '/(Inspector(Group|List)|Setting(Fields|List|Entry))\\.vue$'

function layerRules([parent, folders]) {
  const anyOf = (names) => `^${parent}/(${names.join('|')})/`
  return [
    ...folders.slice(0, -1).map((folder, index) => ({
      name: `${folder}-imports-a-later-layer`,
      from: { path: anyOf([folder]) },
      to: { path: anyOf(folders.slice(index + 1)) },
    })),
    { name: 'file-in-no-layer', from: {}, to: { path: `^${parent}/`, pathNot: anyOf(folders) } },
  ]
}

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(LAYERS).flatMap(layerRules),
    { name: 'cycle-of-files', from: {}, to: { circular: true, via: { pathNot: RECURSIVE_COMPONENTS } } },
    { name: 'cycle-of-folders', scope: 'folder', from: {}, to: { circular: true } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    includeOnly: '^(shared|electron|renderer|game)/',
    // An import of types alone ties two folders together too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { extensions: ['.ts', '.vue'] },
  },
}
