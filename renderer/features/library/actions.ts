import type { Api } from '#shared/api/index'
import { countOf, listOf } from '#shared/base/wording'
import { findByName, suggestName } from '#shared/formats/preset/name'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { openDialog } from '../../ui/dialogs'
import { confirm } from '../../ui/questions'
import { toast } from '../../ui/toasts'
import type { NameRequest } from './NameDialog.vue'
import { subjectOf } from './preset-words'
import { useLibraryRows } from './rows'

async function askForName(request: NameRequest): Promise<void> {
  const name = await openDialog<string>(() => import('./NameDialog.vue'), request)
  if (name === undefined) return
  useLibraryRows().clearFilter()
  await useDocuments().open(name)
}

/** The project may name its default by an alias, or in another case. */
export function isDefaultPreset(name: string): boolean {
  return findByName(useLibrary().presets, useProject().game?.settings.defaultPreset ?? '')?.name === name
}

export async function makeDefault(name: string): Promise<void> {
  const result = await api.makeDefaultPreset({ name })
  await useLibrary().announce(`${useDocuments().titleOf(name)} is now the default preset.`, result)
}

export function createPreset(): Promise<void> {
  return askForName({
    title: 'New preset',
    description: 'It starts as an empty, dev-only character.',
    action: 'Create',
    initial: suggestName('New_Character', useLibrary().names),
    write: (name) => api.createPreset({ name }),
  })
}

export async function duplicatePreset(name: string): Promise<void> {
  if (!(await useDocuments().saveOrDiscard([name]))) return
  await askForName({
    title: `Duplicate ${useDocuments().titleOf(name)}`,
    description: 'The copy has the same character and icon, and starts as dev only.',
    action: 'Duplicate',
    initial: suggestName(`${name}_Copy`, useLibrary().names),
    write: (newName) => api.duplicatePreset({ name, newName }),
  })
}

export async function renamePreset(name: string): Promise<void> {
  if (!(await useDocuments().saveOrDiscard([name]))) return
  await askForName({
    title: `Rename ${name}`,
    description: `Test scripts may load it as "${name}", so that name stays as an alias.`,
    action: 'Rename',
    initial: name,
    own: name,
    write: (newName) => api.renamePreset({ name, newName }),
  })
}

export async function deletePresets(names: readonly string[]): Promise<void> {
  const documents = useDocuments()
  const library = useLibrary()
  const titles = names.map((name) => documents.titleOf(name))
  const subject = subjectOf(names)
  const orphans = names
    .flatMap((name) => library.families.variantsOf(name))
    .filter((name) => !names.includes(name))
  const warnings = [
    'You can restore deleted presets from the trash.',
    documents.unsaved.some(({ name }) => names.includes(name)) && 'Unsaved edits are lost.',
    orphans.length > 0 &&
      `${countOf(orphans.length, 'variant')} will stay whole, but without a base to follow.`,
    names.some(isDefaultPreset) && 'Cooking will fail until the project has another default preset.',
  ]
  const question = {
    title: `Delete ${subject}?`,
    message: warnings.filter(Boolean).join(' '),
    details: titles.length > 1 ? titles : undefined,
  }
  if (!(await confirm({ ...question, action: 'Delete', danger: true }))) return

  const listed = useLibraryRows().names
  const remaining = listed.filter((name) => !names.includes(name))
  const next = remaining[listed.findIndex((name) => names.includes(name))] ?? remaining.at(-1)
  const result = await api.deletePresets({ names: [...names] })
  names.forEach(documents.forget)
  library.selection = next === undefined ? [] : [next]
  await library.announce(`Deleted ${subject}.`, result)
}

/** Without `before`, to the end of the menu. */
export async function moveBefore(name: string, before: string | undefined): Promise<void> {
  const library = useLibrary()
  if (before === name || before === library.names[library.names.indexOf(name) + 1]) return
  await library.announce('Changed the menu order.', await api.movePreset({ name, before }))
}

/** Changes the saved cards of the selected presets, and names any that cannot be changed. */
export async function editSelectedCards(edit: Omit<Parameters<Api['editCards']>[0], 'names'>): Promise<void> {
  const library = useLibrary()
  const result = await api.editCards({ names: [...library.selection], ...edit })
  const [failed, ...others] = result.presets.filter(({ error }) => error)
  if (failed)
    toast(`${listOf([failed, ...others].map(({ name }) => name))} did not change. ${failed.error?.message}`, {
      tone: 'danger',
    })
  await library.announce(`Changed ${countOf(result.written.length, 'card')}.`, result)
}
