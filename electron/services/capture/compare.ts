import { inFile } from '#shared/base/errors'
import { cardAsPayload, diffCards } from '#shared/diff/card'
import type { Change } from '#shared/diff/change'
import { diffPayloads } from '#shared/diff/diff'
import { CARD_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { nameKey } from '#shared/formats/preset/name'
import type { Comparand, DiffReport } from '#shared/operations/capture/comparand'
import { Payload } from '#shared/payload/payload'
import { readVersion } from '../library/history'
import { PresetFiles } from '../library/preset-files'
import { findPreset, readSummary, resolvePreset } from '../library/read'
import type { Project } from '../project/project'
import { readSave } from '../sources/read-save'
import { readConsistently } from '../storage/commit'
import { Revision } from '../vcs/revision'
import { rememberedStripRules, stripSave } from './strip-save'

interface Side {
  label: string
  payload: Payload
  /** Absent for a save. */
  files?: PresetFiles
  /** Which preset it is today, where `files` have an earlier name. */
  presentName?: string | undefined
}

/** Compares any two of preset, kept version, git revision, save file and running game. A save is stripped first. */
export async function compare(project: Project, a: Comparand, b: Comparand): Promise<DiffReport> {
  const before = await readSide(project, a, b)
  const after = await readSide(project, b, a)
  const changes = [...cardChanges(before, after), ...diffPayloads(before.payload, after.payload)]
  return { before: before.label, after: after.label, changes }
}

async function readSide(project: Project, side: Comparand, other: Comparand): Promise<Side> {
  if (side.kind === 'preset') return readConsistently(project, () => presetSide(project, side))
  // Stripped as a capture into the other side would be, or everything that stripping does would show as a change.
  const preset = other.kind === 'preset' ? findPreset(project, other.name) : undefined
  const optional = rememberedStripRules(
    project,
    preset === undefined ? undefined : readSummary(project, preset).card,
  )
  const save = await readSave(project, side)
  return { label: save.origin, payload: stripSave(project, save, { optional, preset }).payload }
}

function presetSide(project: Project, { version, ...side }: Extract<Comparand, { kind: 'preset' }>): Side {
  if (side.revision !== undefined) {
    const files = Revision.named(project, side.revision).findPreset(side.name)
    const presentName = findPreset(project, side.name)
    return { label: `${files.name} (at ${side.revision})`, files, presentName, payload: files.payload() }
  }
  // A preset in the trash has versions too.
  const name =
    version === undefined ? resolvePreset(project, side.name) : (findPreset(project, side.name) ?? side.name)
  const files = version === undefined ? new PresetFiles(project, name) : readVersion(project, name, version)
  const label = version === undefined ? name : `${name} (version ${version})`
  const { payloadText } = side
  if (payloadText === undefined) return { label, files, payload: files.payload() }
  const payload = inFile(presetFile(name, PAYLOAD_FILE), () => Payload.read(payloadText, project.game))
  return { label: `${label} (with unsaved edits)`, files, payload }
}

function cardChanges(before: Side, after: Side): Change[] {
  const presetOf = ({ files, presentName }: Side): string => nameKey(presentName ?? files?.name ?? '')
  if (!before.files || !after.files || presetOf(before) !== presetOf(after)) return []
  const read = (files: PresetFiles): Payload => files.parse(CARD_FILE, cardAsPayload)
  return diffCards(read(before.files), read(after.files))
}
