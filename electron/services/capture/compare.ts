import { inFile } from '#shared/base/errors'
import { cardAsPayload } from '#shared/diff/card'
import type { Change } from '#shared/diff/change'
import { diffPayloads } from '#shared/diff/diff'
import { CARD_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { nameKey } from '#shared/formats/preset/name'
import type { Comparand, DiffReport } from '#shared/operations/capture/comparand'
import { Payload } from '#shared/payload/payload'
import { readVersion } from '../library/history'
import { findPreset, readPreset, readSummary, resolvePreset } from '../library/read'
import type { Project } from '../project/project'
import { readSave } from '../sources/read-save'
import { readConsistently } from '../storage/commit'
import { rememberedStripRules, stripSave } from './strip-save'

interface Side {
  label: string
  payload: Payload
  card?: { preset: string; file: string; text: string }
}

/** Compares any two of preset, kept version, save file and running game. A save is stripped first. */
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
  const { text, origin } = await readSave(project, side)
  return { label: origin, payload: stripSave(project, text, { optional, preset }).payload }
}

function presetSide(project: Project, { version, ...side }: Extract<Comparand, { kind: 'preset' }>): Side {
  // A preset in the trash has versions too.
  const name =
    version === undefined ? resolvePreset(project, side.name) : (findPreset(project, side.name) ?? side.name)
  const stored = version === undefined ? readPreset(project, name) : readVersion(project, name, version)
  const label = version === undefined ? name : `${name} (version ${version})`
  const fileOf = (file: string): string =>
    version === undefined ? presetFile(name, file) : `${file} of ${label}`
  return {
    label: side.payloadText === undefined ? label : `${label} (with unsaved edits)`,
    payload: inFile(fileOf(PAYLOAD_FILE), () =>
      Payload.read(side.payloadText ?? stored.payloadText, project.game),
    ),
    card: { preset: nameKey(name), file: fileOf(CARD_FILE), text: stored.cardText },
  }
}

function cardChanges({ card: before }: Side, { card: after }: Side): Change[] {
  if (!before || before.preset !== after?.preset) return []
  const read = ({ file, text }: typeof before): Payload => inFile(file, () => cardAsPayload(text))
  return diffPayloads(read(before), read(after)).map((change) => ({ ...change, section: 'Card' }))
}
