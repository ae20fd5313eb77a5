import { countOf } from '#shared/base/wording'
import { useDocuments } from '../../stores/documents'
import type { Option } from '../../ui/types'

/** One preset by its title, and several by their number. */
export function subjectOf(names: readonly string[]): string {
  return names.length === 1 ? useDocuments().titleOf(names[0] ?? '') : countOf(names.length, 'preset')
}

export function presetOption(name: string): Option<string> {
  return { value: name, label: useDocuments().titleOf(name), hint: name }
}
