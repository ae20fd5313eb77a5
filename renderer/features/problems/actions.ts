import type { Finding } from '#shared/findings/finding'
import { CARD_FILE, isBaseFile, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { fromPointer } from '#shared/json/pointer'
import { api } from '../../host/api'
import { checkPreset } from '../../stores/checking'
import { useCommands } from '../../stores/commands'
import { useDocuments } from '../../stores/documents'
import type { FindingAction } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import type { OpenPreset } from '../../stores/open-preset'
import { savePreset } from '../../stores/saving'
import { toast } from '../../ui/toasts'

export async function goToFinding({ preset: name, file, path }: Finding): Promise<void> {
  if (!name) return void useCommands().run('project.settings')
  const preset = await useDocuments().open(name)
  if (file === presetFile(name, CARD_FILE)) preset?.reveal(fromPointer(path), 'card')
  else if (file === presetFile(name, PAYLOAD_FILE)) preset?.reveal(fromPointer(path))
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

/** The page holds neither the bases nor the icon's file, so the fix for those is made on disk. */
export function stripActions({ code, file }: Finding, preset: OpenPreset): FindingAction[] {
  const applies =
    code === 'icon-metadata'
      ? /^icon\.(png|jpg)$/.test(preset.card?.icon ?? '')
      : code === 'identity-present' &&
        (isBaseFile(file) || file === presetFile(preset.name, PAYLOAD_FILE)) &&
        preset.findings.some((other) => other.code === code && isBaseFile(other.file))
  if (!applies || preset.isLocked) return []
  return [
    { title: preset.isDirty ? 'Save and strip it' : 'Strip it', isFix: true, run: () => stripFiles(preset) },
  ]
}

async function stripFiles(preset: OpenPreset): Promise<void> {
  if (!(await savePreset(preset))) return
  const result = await api.stripPreset({ name: preset.name })
  if (result.written.length === 0)
    toast('Nothing could be stripped: the text has to be made valid JSON first.', { tone: 'info' })
  await useLibrary().announce(`Stripped the files of ${preset.title}.`, result)
}
