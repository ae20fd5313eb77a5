import { StudioError } from '#shared/base/errors'
import type { Card, CardChanges } from '#shared/formats/preset/card'
import { Families } from '#shared/formats/preset/families'
import { BASED_ON_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { assertValidName, findByName } from '#shared/formats/preset/name'
import {
  combinationsOf,
  matrixName,
  withSettings,
  type Axis,
  type MatrixOutcome,
  type MatrixReport,
  type Setting,
} from '#shared/operations/families/matrix'
import { classTagOf } from '#shared/payload/class-tag'
import type { Payload } from '#shared/payload/payload'
import { loadErrorFinder } from '../error-finder'
import { assertNameFree, cardOfCopy, copyFiles, warnOfAttachments } from '../manage'
import { PresetFiles } from '../preset-files'
import { listPresets } from '../read'
import type { Project } from '../../project/project'
import { commitOrPreview, type FileChange } from '../../storage/commit'

const MAX_WARNINGS = 3

export interface VariantsRequest {
  /** The base's folder name. */
  from: string
  /** With no axes, the one variant's name. Otherwise each name starts with it. */
  name: string
  axes: readonly Axis[]
  dryRun?: boolean | undefined
}

/** Makes all of the variants or none. One that the base already has stays as it is, so a matrix can grow. */
export async function createVariants(project: Project, request: VariantsRequest): Promise<MatrixReport> {
  const { from, name: stem, axes, dryRun } = request
  const findErrors = await loadErrorFinder(project)

  const result = await commitOrPreview(project, dryRun, () => {
    if (axes.length === 0) assertNameFree(project, stem)
    else assertValidName(stem)
    const files = new PresetFiles(project, from)
    const [card, base] = [files.card(), files.payload()]
    const library = listPresets(project)
    const families = new Families(library)
    const errorsOf = (payload: Payload): string[] =>
      axes.length > 0 ? findErrors(payload).map(({ message }) => message) : []
    const inherited = new Set(errorsOf(base))
    const title = stem === from ? card.displayName : stem.replace(/_+/g, ' ')
    const names: string[] = []
    const presets: MatrixOutcome[] = []

    const changes = combinationsOf(base, axes).flatMap((settings): FileChange[] => {
      const name = axes.length > 0 ? matrixName(stem, settings, names) : stem
      names.push(name)
      const holder = findByName(library, name)
      if (holder && families.baseOf(holder.name) !== from) throw taken(name, holder.name)
      if (holder) {
        presets.push({
          name: holder.name,
          displayName: holder.card?.displayName ?? name,
          status: 'unchanged',
          changes: [],
        })
        return []
      }
      const payload = withSettings(base, settings)
      const own = { ...cardOfCopy(card), ...cardOfVariant(card, title, settings, { base, payload }) }
      // They follow their base in the menu, in the order of their values.
      if (axes.length > 0 && card.order !== undefined) own.order = (card.order * 1000 + names.length) / 1000
      presets.push({
        name,
        displayName: own.displayName,
        status: 'changed',
        changes: settings.map(({ field, words }) => `${field}: ${words}`),
        warnings: errorsOf(payload)
          .filter((error) => !inherited.has(error))
          .slice(0, MAX_WARNINGS),
      })
      if (dryRun) return []
      const texts = { [PAYLOAD_FILE]: payload.text, [BASED_ON_FILE]: base.text }
      const left = [...Object.keys(texts), own.icon === null ? (card.icon ?? '') : ''].map((file) =>
        presetFile(name, file),
      )
      return [
        ...copyFiles(project, from, name, { ...own, basedOn: from, baseDeleted: null }).filter(
          ({ file }) => !left.includes(file),
        ),
        ...Object.entries(texts).map(([file, content]) => ({ file: presetFile(name, file), content })),
      ]
    })
    return { label: `Made as a variant of ${from}`, changes, report: { presets } }
  })
  warnOfAttachments(project, from)
  return { from, ...result }
}

function taken(name: string, holder: string): StudioError {
  return new StudioError(
    'name-collision',
    `The name "${name}" is taken by ${holder}, which is no variant of this base. Start the names differently.`,
  )
}

/** The base's description and portrait may speak of the very things that are varied. */
function cardOfVariant(
  card: Card,
  title: string,
  settings: readonly Setting[],
  { base, payload }: Record<'base' | 'payload', Payload>,
): CardChanges & { displayName: string } {
  if (settings.length === 0) return { displayName: title, varied: null }
  const classTag = classTagOf(payload)
  const isOtherClass = classTag !== classTagOf(base)
  return {
    displayName: `${title} (${settings.map((setting) => setting.title).join(', ')})`,
    description: settings.map(({ field, words }) => `${field}: ${words}.`).join(' '),
    varied: settings.map(({ path }) => path),
    classTag: classTag ?? (isOtherClass ? null : card.classTag),
    ...(isOtherClass && { icon: null }),
  }
}
