import { JsonDocument } from '#shared/json/document'
import { setField } from '#shared/json/patch'
import { fromPointer } from '#shared/json/pointer'
import { defaultJson } from '#shared/schema/defaults'
import type { Project } from '../project/project'
import { stripSave } from './strip-save'

/** The payload of a preset that starts from nothing: the schema's defaults, at the current version, with no identity. */
export function blankPayload(project: Project): string {
  const { shape, settings, ignoreCase } = project.game
  const { version } = settings.save
  const defaults = JsonDocument.parse(defaultJson(shape), ignoreCase)
  const current = version
    ? defaults.edit([setField(fromPointer(version.path), version.current)]).document
    : defaults
  return stripSave(project, current).payload.text
}
