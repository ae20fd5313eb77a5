import { StudioError } from '#shared/base/errors'
import { humanize, listOf } from '#shared/base/wording'
import { editCardText, newCardText, type Card, type CardChanges } from '#shared/formats/preset/card'
import { CARD_FILE, presetFile, PROJECT_FILE, splitPresetFile } from '#shared/formats/preset/files'
import { assertValidName, nameKey, nameProblem } from '#shared/formats/preset/name'
import { ordersForMove } from '#shared/formats/preset/order'
import type { WriteResult } from '#shared/formats/preset/stored'
import { JsonDocument } from '#shared/json/document'
import type { Operation } from '#shared/json/patch'
import { pathOf, Pattern, rootMatch } from '#shared/json/pattern'
import type { Project } from '../project/project'
import { commit, type FileChange } from '../storage/commit'
import { readConfinedText } from '../storage/files/confined'
import { lifeOf } from '../storage/life'
import { readPresetFolder } from '../storage/snapshot'
import { textChanges } from '../storage/text-change'
import { emitWarning } from '../storage/warnings'
import { followingDeletion, followingRename } from './base-links'
import { PresetFiles } from './preset-files'
import { assertUnlocked, findPreset, listPresets, readSummary } from './read'
import { savePresets } from './save'

const PRESET_MENTIONS = ['/defaultPreset', '/builds/*/defaultPreset', '/builds/*/order/*', '/builds/*/list/*']

/** Refuses a name that is invalid, or that a preset other than `owner` answers to. */
export function assertNameFree(project: Project, name: string, owner?: string): void {
  assertValidName(name)
  const holder = findPreset(project, name)
  if (holder === undefined || holder === owner) return
  throw new StudioError(
    'name-collision',
    `The name "${name}" is taken by ${holder}${nameKey(holder) === nameKey(name) ? '' : ', as an alias'}.`,
  )
}

export function createPreset(project: Project, name: string, payloadText: string): Promise<WriteResult> {
  assertNameFree(project, name)
  return savePresets(project, 'Created', [
    { name, cardText: newCardText(humanize(name)), payloadText, expected: { [CARD_FILE]: null } },
  ])
}

/** A copy of a variant is another variant of the same base. */
export async function duplicatePreset(project: Project, source: string, name: string): Promise<WriteResult> {
  const result = await commit(project, () => {
    assertNameFree(project, name)
    const card = cardOfCopy(new PresetFiles(project, source).card())
    return { label: `Duplicated from ${source}`, changes: copyFiles(project, source, name, card) }
  })
  warnOfAttachments(project, source)
  return result
}

/** For after a copy was made, which takes neither links nor large files. */
export function warnOfAttachments({ root }: Project, source: string): void {
  const left = readPresetFolder(root, source).attachments.map((path) => splitPresetFile(path)?.file ?? path)
  if (left.length > 0)
    emitWarning(`Links and large files are not copied. Only ${source} has ${listOf(left)}.`)
}

/** A copy is work in progress: unlocked, without aliases or attachments, and out of shipping menus. */
export function cardOfCopy({ displayName, availability }: Card): CardChanges {
  return {
    displayName: `${displayName} (copy)`,
    availability: availability === 'Hidden' ? availability : 'DevOnly',
    aliases: null,
    locked: null,
    lockDigest: null,
  }
}

/** The old name stays as an alias, since scripts and games load presets by name. */
export function renamePreset(project: Project, from: string, to: string): Promise<WriteResult> {
  return commit(project, () => {
    assertNameFree(project, to, from)
    const label = `Renamed from ${from} to ${to}`
    if (from === to) return { label, changes: [] }
    // A folder with an invalid name has never cooked, so nothing loads it by that name.
    const aliases = [
      ...(new PresetFiles(project, from).card().aliases ?? []),
      ...(nameProblem(from) ? [] : [from]),
    ].filter((alias) => nameKey(alias) !== nameKey(to))
    const moved = copyFiles(project, from, to, { aliases: aliases.length > 0 ? aliases : null })
    return {
      label,
      lives: new Map([from, to].map((name) => [name, lifeOf(project.root, from)])),
      changes: [
        ...removals(project, from),
        ...moved,
        ...followingName(project, from, to),
        ...followingRename(project, from, to),
      ],
    }
  })
}

/** The history keeps a deleted preset's files: that is the trash. */
export function deletePresets(project: Project, names: readonly string[]): Promise<WriteResult> {
  return commit(project, () => {
    for (const name of names) assertUnlocked(readSummary(project, name))
    return {
      label: 'Deleted',
      changes: [...names.flatMap((name) => removals(project, name)), ...followingDeletion(project, names)],
    }
  })
}

/** Puts a preset before another in the menu, or last. */
export function movePreset(project: Project, name: string, before: string | undefined): Promise<WriteResult> {
  const menu = listPresets(project).flatMap(({ name, card }) => (card ? [{ name, order: card.order }] : []))
  const edits = [...ordersForMove(menu, name, before)].map(([name, order]) => ({ name, card: { order } }))
  return savePresets(project, 'Moved in the menu', edits)
}

export function copyFiles(project: Project, from: string, to: string, card: CardChanges): FileChange[] {
  return [...readPresetFolder(project.root, from).files].map(([path, bytes]) => {
    const file = splitPresetFile(path)?.file ?? path
    const [edited] =
      file === CARD_FILE
        ? textChanges(project, path, editCardText(readConfinedText(project.root, path) ?? '', card))
        : []
    return { file: presetFile(to, file), content: edited?.content ?? bytes }
  })
}

function removals({ root }: Project, name: string): FileChange[] {
  return [...readPresetFolder(root, name).files.keys()].map((file) => ({ file, content: null }))
}

/** The project's default preset and its builds go on naming the preset. */
function followingName(project: Project, from: string, to: string): FileChange[] {
  const settings = JsonDocument.parse(readConfinedText(project.root, PROJECT_FILE) ?? '')
  const patch = PRESET_MENTIONS.flatMap((pattern) =>
    new Pattern(pattern, false).select(rootMatch(settings.root.value)),
  )
    .filter(({ value }) => typeof value === 'string' && nameKey(value) === nameKey(from))
    .map((mention): Operation => ({ op: 'replace', path: pathOf(mention), json: JSON.stringify(to) }))
  return patch.length > 0 ? textChanges(project, PROJECT_FILE, settings.edit(patch).document.text) : []
}
