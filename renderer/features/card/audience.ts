import { capitalize } from '#shared/base/wording'
import { TARGETS } from '#shared/formats/preset/availability'
import { languageName } from '#shared/formats/preset/locale'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { buildsOf, type Build } from '#shared/formats/project/shipping'
import { rosterOf, type Selection } from '#shared/operations/cook/roster'
import { readsPayloads, selectPresets } from '#shared/operations/cook/select'
import { toFailure } from '#shared/base/errors'
import { defineStore } from 'pinia'
import { computed, ref, shallowReactive, watch } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import type { Option } from '../../ui/types'

/** A named build, or the whole library for one target. */
export type Audience = Build & { name?: string }

/** The project's builds and languages, and what each build ships. */
export const useAudiences = defineStore('audiences', () => {
  const project = useProject()
  const library = useLibrary()
  const documents = useDocuments()

  const builds = computed(() => buildsOf(project.game?.settings ?? {}))
  const locales = computed(() => project.game?.settings.locales ?? [])
  const localeOptions = computed(() => locales.value.map((value) => ({ value, label: languageName(value) })))
  /** The language of the menu previews; empty for the source. */
  const previewLocale = ref('')
  /** Stays from card to card, for somebody who works through one language. */
  const editedLocale = ref('')
  watch(locales, () => locales.value.includes(previewLocale.value) || (previewLocale.value = ''))

  const options = computed((): (Option & { audience: Audience })[] => [
    ...builds.value.map((build) => ({ value: `build ${build.name}`, label: build.name, audience: build })),
    ...TARGETS.map((target) => ({
      value: target,
      label: builds.value.length > 0 ? `All presets, ${target}` : capitalize(target),
      audience: { target },
    })),
  ])

  /** For the `value` of an option. One that is gone gives the first. */
  function audienceOf(value: string): Audience {
    return (options.value.find((option) => option.value === value) ?? options.value[0])?.audience ?? {}
  }

  /** With unsaved edits. */
  const cards = computed(() =>
    library.names.map((name): PresetSummary => ({ name, card: documents.cardOf(name) })),
  )

  const answers = shallowReactive(new Map<string, Selection>())
  const asked = new Map<string, unknown>()
  watch(
    () => project.root,
    () => answers.clear(),
  )

  /** The page holds no payloads, so such a query goes to the services, and its last answer stands meanwhile. */
  function selectionOf(where = ''): Selection | undefined {
    if (!readsPayloads(where)) return selectPresets(where, cards.value)
    const { presets } = library
    if (asked.get(where) !== presets) {
      asked.set(where, presets)
      void api
        .selectPresets({ where })
        .catch((error: unknown) => ({ names: [], unmatchedTerms: [], mistake: toFailure(error).message }))
        .then((selection) => asked.get(where) === presets && answers.set(where, selection))
    }
    return answers.get(where)
  }

  /** Nothing until it is known. */
  function shippedBy(audience: Audience): PresetSummary[] | undefined {
    const selection = selectionOf(audience.where)
    return selection && rosterOf(audience, cards.value, selection.names)
  }

  return {
    builds,
    locales,
    localeOptions,
    previewLocale,
    editedLocale,
    options,
    audienceOf,
    selectionOf,
    shippedBy,
  }
})
