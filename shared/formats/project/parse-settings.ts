import { messageOf } from '../../base/errors'
import { mistakeAt, parseFormat } from '../format'
import { LATER_KEYS } from '../later-keys'
import { mentionsIn } from './mentions'
import { projectSchema, type ProjectSettings } from './settings'

/** Reads a project file, and refuses the mistakes that no check could run with. */
export function parseSettings(text: string): ProjectSettings {
  const settings = parseFormat(projectSchema, text, LATER_KEYS.project)
  for (const { kind, value, at } of mentionsIn(settings)) {
    if (kind === 'collection' && !Object.hasOwn(settings.collections, value)) {
      throw mistakeAt(text, at, `names "${value}", which is not among the project's collections`)
    }
    try {
      if (kind === 'regex') RegExp(value)
    } catch (error) {
      throw mistakeAt(text, at, `is no regular expression: ${messageOf(error)}`)
    }
  }
  return settings
}
