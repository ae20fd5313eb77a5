import { Pattern } from '../../json/pattern'
import type { Payload } from '../../payload/payload'

export const DEFAULT_FILE_NAME = '{name}.json'

/** Fills in {name}, the preset's, and {rule-id}, the exported value of that strip rule. Other braces stay. */
export function fillFileName(template: string, name: string, exported: Payload): string {
  return template.replace(/\{([^{}]+)\}/g, (placeholder, key: string) => {
    if (key === 'name') return name
    const paths = exported.game.settings.strip.find(({ id }) => id === key)?.paths ?? []
    const [match] = paths.flatMap((path) => new Pattern(path, true).select(exported.root))
    return match ? exported.textOf(match).replace(/[^\w-]/g, '_') : placeholder
  })
}
