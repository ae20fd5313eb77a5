import type { Finding } from '#shared/findings/finding'
import { PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { fromPointer } from '#shared/json/pointer'
import { checkPreset } from '../../stores/checking'
import { useCommands } from '../../stores/commands'
import { useDocuments } from '../../stores/documents'
import type { OpenPreset } from '../../stores/open-preset'

export async function goToFinding({ preset: name, file, path }: Finding): Promise<void> {
  if (!name) return void useCommands().run('project.settings')
  const preset = await useDocuments().open(name)
  preset?.reveal(fromPointer(path), file === presetFile(name, PAYLOAD_FILE) ? undefined : 'card')
}

/** A fix is a patch against the text that was checked, so after any further edit it is worked out again. */
export async function applyFix(preset: OpenPreset, { code, subject }: Finding): Promise<void> {
  const isCurrent = (): boolean => preset.checked.value.of?.payloadText === preset.payloadText
  while (!isCurrent()) await checkPreset(preset)
  const fix = preset.findings.find(
    (finding) => finding.code === code && finding.subject === subject && finding.fix,
  )?.fix
  if (fix) preset.editPayload(fix.patch, fix.title)
}
