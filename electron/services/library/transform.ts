import { inFile } from '#shared/base/errors'
import { CAPTURE_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import type { PresetOutcome } from '#shared/formats/preset/stored'
import type { Payload } from '#shared/payload/payload'
import type { Project } from '../project/project'
import { PresetFiles } from './preset-files'
import type { PresetEdit } from './save'

/**
 * Plans one change to a preset's payload and to its merge base alike. Were the base left behind, the next
 * recapture would take the change for somebody's edit. The payload is transformed first.
 */
export function transformPreset(
  project: Project,
  name: string,
  transform: (payload: Payload) => Payload,
): { status: PresetOutcome['status']; edit?: PresetEdit } {
  const files = new PresetFiles(project, name)
  const { locked } = files.card()
  const changedText = (file: string, payload: Payload | undefined): string | undefined => {
    const text = payload && inFile(presetFile(name, file), () => transform(payload).text)
    return text === payload?.text ? undefined : text
  }
  const payloadText = changedText(PAYLOAD_FILE, files.payload())
  const captureText = changedText(CAPTURE_FILE, files.capture())
  if (payloadText === undefined && captureText === undefined) return { status: 'unchanged' }
  return locked
    ? { status: 'skipped' }
    : { status: 'changed', edit: { name, payloadText, captureText, expected: files.hashes() } }
}
