export interface Section {
  value: string
  label: string
  about: string
  /** Its fields of the project file. The last section has none: it shows the text. */
  fields: string[]
  preview: 'strip' | 'views' | 'builds' | 'findings'
}

const PATHS = 'In a path, * is any key or index and ** any depth.'

export const SECTIONS: [Section, ...Section[]] = [
  {
    value: 'strip',
    label: 'Strip rules',
    about: `What a capture takes out of a save. ${PATHS}`,
    fields: ['strip'],
    preview: 'strip',
  },
  {
    value: 'rules',
    label: 'Game rules',
    about: `What a schema cannot check. ${PATHS}`,
    fields: ['rules'],
    preview: 'findings',
  },
  {
    value: 'collections',
    label: 'Collections',
    about: 'The lists whose elements have an identity, for rules, views and merges.',
    fields: ['collections'],
    preview: 'findings',
  },
  {
    value: 'views',
    label: 'Views',
    about: 'The tabs that a preset is edited in. Edits in the preview are not saved.',
    fields: ['views'],
    preview: 'views',
  },
  {
    value: 'migrations',
    label: 'Migrations',
    about:
      'How older saves become current ones. Add new ones at the end, and raise the save version under General.',
    fields: ['migrations'],
    preview: 'findings',
  },
  {
    value: 'shipping',
    label: 'Shipping',
    about: 'Which presets each audience gets, in which languages, and with which fields of your own.',
    fields: ['builds', 'locales', 'cardFields'],
    preview: 'builds',
  },
  {
    value: 'general',
    label: 'General',
    about: 'The game, its save files, and where captures come from.',
    fields: ['name', 'defaultPreset', 'classTable', 'ignoreCase', 'art', 'save', 'sources', 'severities'],
    preview: 'findings',
  },
  {
    value: 'json',
    label: 'JSON',
    about: 'The whole of preset-project.json.',
    fields: [],
    preview: 'findings',
  },
]
