import { toFailure, type Failure } from '#shared/base/errors'
import type { Change } from '#shared/diff/change'
import { PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { fromPointer, toPointer } from '#shared/json/pointer'
import type { VariantDifference } from '#shared/operations/families/differences'
import { DIFFERENCE, type DifferenceMark } from '#shared/views/marks'
import { shallowRef, watch, type Ref, type ShallowRef } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import type { OpenPreset } from '../../stores/open-preset'
import { singleFlight } from '../../stores/single-flight'
import { toast } from '../../ui/toasts'

export interface Differences {
  all: ShallowRef<readonly VariantDifference[] | undefined>
  /** Why the two cannot be compared. */
  failure: ShallowRef<Failure | undefined>
  putBack: (difference: VariantDifference) => Promise<void>
}

/** Keeps the marks of an open variant in step with its edits and with its saved base. */
export function useDifferences(preset: OpenPreset, base: Readonly<Ref<string | undefined>>): Differences {
  const library = useLibrary()
  const documents = useDocuments()
  const all = shallowRef<readonly VariantDifference[]>()
  const failure = shallowRef<Failure>()

  async function putBack({ id, changes }: VariantDifference): Promise<void> {
    const { payloadText } = preset
    if (base.value === undefined) return
    const messages = changes.map(({ message }) => message)
    const result = await api.putBack({ base: base.value, payloadText, id, messages })
    if (preset.payloadText !== payloadText) return
    preset.endGesture()
    const isDone = preset.setPayloadText(result.payloadText, `Put back ${changes[0]?.place}`)
    preset.endGesture()
    if (isDone && result.notes.length > 0) toast(result.notes.join(' '), { tone: 'info' })
  }

  function markOf(difference: VariantDifference, change: Change, title: string): DifferenceMark {
    const { kind, path, place, before, after, subject } = change
    const said = {
      changed: after === undefined ? `${place} differs from ${title}.` : `${place} is ${after} in ${title}.`,
      removed: `${place}: ${before ?? 'this'} is not in ${title}.`,
      added: `${place}: ${title} also has ${after ?? 'one'}.`,
    }
    return {
      preset: preset.name,
      code: DIFFERENCE,
      severity: 'info',
      // What the variant lacks has no place in it, so the mark goes on what would hold it.
      path: kind === 'added' ? toPointer(fromPointer(path).slice(0, -1)) : path,
      subject,
      message: said[kind],
      file: presetFile(preset.name, PAYLOAD_FILE),
      line: 1,
      column: 1,
      putBack: () => putBack(difference),
    }
  }

  const compare = singleFlight(async () => {
    const name = base.value
    failure.value = undefined
    all.value =
      name === undefined || !preset.payload
        ? undefined
        : await api
            .compareWithBase({ base: name, payloadText: preset.payloadText })
            .catch((error: unknown) => void (failure.value = toFailure(error)))
    const title = documents.titleOf(name ?? '')
    const marks = (all.value ?? []).flatMap((one) => one.changes.map((change) => markOf(one, change, title)))
    if (marks.length + preset.differences.value.length > 0) preset.differences.value = marks
  })

  // Following the check keeps this out of the edit's own frame.
  watch(
    [base, () => preset.checked.value.of?.payloadText, () => library.revisions.get(base.value ?? '')],
    compare,
    { immediate: true },
  )
  return { all, failure, putBack }
}
