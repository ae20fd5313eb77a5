import { fromPointer } from '#shared/json/pointer'
import { JsonDocument } from '#shared/json/document'
import { setField } from '#shared/json/patch'
import { defaultJson } from '#shared/schema/defaults'
import { stripSave } from '../capture/strip-save'
import type { Project } from '../project/project'

/** The payload of a preset that starts from nothing: the schema's defaults, at the current version, with no identity. */
export function blankPayload(project: Project): string {
  const { shape, settings, ignoreCase } = project.game
  const { version } = settings.save
  const defaults = JsonDocument.parse(defaultJson(shape), ignoreCase)
  const current = version
    ? defaults.edit([setField(fromPointer(version.path), version.current)]).document
    : defaults
  return stripSave(project, current.text).payload.text
}
