import { countSeverities, type SeverityCounts } from '#shared/findings/finding'
import { AVAILABILITIES, type Availability } from '#shared/formats/preset/availability'
import type { Card } from '#shared/formats/preset/card'
import type { PresetSummary } from '#shared/formats/preset/stored'
import fuzzysort from 'fuzzysort'
import { defineStore } from 'pinia'
import { computed, reactive, watch } from 'vue'
import { remembered } from '../../host/remembered'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { groupFamilies, type FamilyRow } from './family-rows'

export const SORTS = {
  menu: 'Menu order',
  name: 'Name',
  class: 'Class',
  availability: 'Availability',
  problems: 'Problems',
}
export type Sort = keyof typeof SORTS

interface Filter {
  query: string
  availability: Availability | undefined
  classTag: string | undefined
  label: string | undefined
  hasProblems: true | undefined
}

const NO_FILTER: Filter = {
  query: '',
  availability: undefined,
  classTag: undefined,
  label: undefined,
  hasProblems: undefined,
}
const collator = new Intl.Collator(undefined, { numeric: true })

/** Which presets the library pane lists, and in what order. It goes by the saved cards, so typing never moves a row. */
export const useLibraryRows = defineStore('library rows', () => {
  const project = useProject()
  const library = useLibrary()
  const documents = useDocuments()

  const filter = reactive({ ...NO_FILTER })
  const sort = remembered<Sort>('librarySort', 'menu')

  function classOf(card: Pick<Card, 'classTag'> | undefined): string {
    const { game } = project
    return game && card?.classTag ? game.catalog.nameOf(game.settings.classTable, card.classTag) : ''
  }

  function savedCountsOf(name: string): SeverityCounts {
    return countSeverities(library.findingsByPreset.get(name) ?? [])
  }

  function countsOf(name: string): SeverityCounts {
    const open = documents.all.get(name)
    const findings =
      open?.isDirty && open.checked.value.of ? open.findings : library.findingsByPreset.get(name)
    // Being behind has a badge of its own.
    return countSeverities((findings ?? []).filter(({ code }) => code !== 'behind-base'))
  }

  function passes(
    { name, card }: PresetSummary,
    { availability, classTag, label, hasProblems }: Filter,
  ): boolean {
    if (availability && card?.availability !== availability) return false
    if (classTag && card?.classTag !== classTag) return false
    if (label && !card?.labels?.includes(label)) return false
    return !hasProblems || savedCountsOf(name).error + savedCountsOf(name).warning > 0
  }

  const titleOf = ({ name, card }: PresetSummary): string => card?.displayName || name
  const rankOf = ({ card }: PresetSummary): number => (card ? AVAILABILITIES.indexOf(card.availability) : -1)
  const orders: Record<Sort, (a: PresetSummary, b: PresetSummary) => number> = {
    menu: () => 0,
    name: (a, b) => collator.compare(titleOf(a), titleOf(b)),
    class: (a, b) => collator.compare(classOf(a.card), classOf(b.card)),
    availability: (a, b) => rankOf(a) - rankOf(b),
    problems(a, b) {
      const [first, second] = [savedCountsOf(a.name), savedCountsOf(b.name)]
      return second.error - first.error || second.warning - first.warning
    },
  }

  function search(presets: PresetSummary[]): PresetSummary[] {
    const others = ({ card }: PresetSummary): string =>
      [classOf(card), ...(card?.labels ?? []), ...(card?.aliases ?? [])].join(' ')
    return fuzzysort
      .go(filter.query, presets, { keys: [titleOf, 'name', others], threshold: 0.2, limit: presets.length })
      .map(({ obj }) => obj)
  }

  const listed = computed(() => {
    const wanted = { ...filter }
    const presets = library.presets.filter((preset) => passes(preset, wanted))
    return (filter.query.trim() ? search(presets) : presets.sort(orders[sort.value])).map(({ name }) => name)
  })
  /** The bases whose variants are out of sight. */
  const folded = reactive(new Set<string>())
  /** Absent during a search, whose results come best first. */
  const grouped = computed(() =>
    library.families.isEmpty || filter.query.trim()
      ? undefined
      : groupFamilies(listed.value, library.families, folded),
  )
  const familyRowOf = (name: string): FamilyRow | undefined => grouped.value?.get(name)

  function fold(name: string, isFolded = !folded.has(name)): void {
    if (isFolded && familyRowOf(name)?.variants) folded.add(name)
    else folded.delete(name)
  }

  /** The rows that a preset can change places with. */
  const peersOf = (name: string): string[] =>
    names.value.filter((other) => familyRowOf(other)?.parent === familyRowOf(name)?.parent)

  watch(
    () => library.selection,
    ([name = '']) => library.families.ancestorsOf(name).forEach((base) => folded.delete(base)),
  )

  /** A preset with unsaved edits stays listed even when it is gone from the disk. */
  const names = computed(() => [
    ...documents.unsaved
      .map(({ name }) => name)
      .filter((name) => library.isLoaded && !library.byName.has(name)),
    ...(grouped.value?.keys() ?? listed.value),
  ])
  const canReorder = computed(() => sort.value === 'menu' && !filter.query.trim())

  const clearFilter = (): void => void Object.assign(filter, NO_FILTER)
  watch(() => project.root, clearFilter)

  return {
    filter,
    sort,
    names,
    canReorder,
    classOf,
    countsOf,
    clearFilter,
    folded,
    fold,
    familyRowOf,
    peersOf,
  }
})
