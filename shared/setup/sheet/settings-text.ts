import { assertNotIgnored, ignoredIn } from '../../formats/later-keys'
import type { ProjectSettings } from '../../formats/project/settings'
import { JsonDocument } from '../../json/document'
import type { Path } from '../../json/pointer'
import { setOperation } from '../../json/set'
import { isObject } from '../../json/value'

/** The project file `text`, which holds `before`, changed to hold `after`. What is the same keeps its spelling. */
export function withSettings(text: string, before: ProjectSettings, after: ProjectSettings): string {
  let document = JsonDocument.parse(text)
  const set = (path: Path, value: unknown): void => {
    document = document.edit([setOperation(document, path, JSON.stringify(value))]).document
  }
  const remove = (path: Path): void => {
    if (document.at(path)) document = document.edit([{ op: 'remove', path }]).document
  }
  const update = (path: Path, old: unknown, value: unknown): void => {
    if (JSON.stringify(old) === JSON.stringify(value)) return
    if (!document.at(path)) set(path, value)
    else if (Array.isArray(old) && Array.isArray(value) && old.length <= value.length) {
      value.forEach((each, at) =>
        at < old.length ? update([...path, at], old[at], each) : set([...path, '-'], each),
      )
    } else if (
      isObject(old) &&
      isObject(value) &&
      !(path.at(-1) === 'collections' && isReordered(old, value))
    ) {
      for (const key of Object.keys(old)) if (!Object.hasOwn(value, key)) remove([...path, key])
      for (const [key, each] of Object.entries(value)) update([...path, key], old[key], each)
    } else set(path, value)
  }
  update([], before, after)
  for (const { path, value } of ignoredIn(before)) {
    if (JSON.stringify(document.at(path)?.value) !== JSON.stringify(value))
      assertNotIgnored("The project's", before, path)
  }
  return document.text
}

function isReordered(old: object, value: object): boolean {
  const keys = Object.keys(value)
  return Object.keys(old).some((key, at) => keys[at] !== key)
}
