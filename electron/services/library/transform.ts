import { inFile } from '#shared/base/errors'
import { CAPTURE_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import type { PresetOutcome } from '#shared/formats/preset/stored'
import { Payload } from '#shared/payload/payload'
import type { Project } from '../project/project'
import { readCaptureText, readCard, readPreset } from './read'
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
  const transformText = (file: string, text: string): string =>
    inFile(presetFile(name, file), () => transform(Payload.read(text, project.game)).text)
  const { locked } = readCard(project, name)
  const stored = readPreset(project, name)
  const oldCapture = readCaptureText(project, name)
  const payloadText = transformText(PAYLOAD_FILE, stored.payloadText)
  const captureText = oldCapture === undefined ? undefined : transformText(CAPTURE_FILE, oldCapture)
  if (payloadText === stored.payloadText && captureText === oldCapture) return { status: 'unchanged' }
  return locked
    ? { status: 'skipped' }
    : { status: 'changed', edit: { name, payloadText, captureText, expected: stored.hashes } }
}
