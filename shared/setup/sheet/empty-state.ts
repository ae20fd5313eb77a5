import { isContainer } from '../../json/value'
import { isEmptyState } from '../../payload/empty'
import type { Draft } from './draft'
import { FIELDS, LISTS, phraseOf } from './vocabulary'

/**
 * A module names its type and carries its state. Emptied, it still loads, as defaults and without an error.
 * So where every module in the saves has state, one without is a finding.
 */
export function guardModuleState(draft: Draft): void {
  for (const place of draft.root.all()) {
    const { parent, values, pattern } = place
    if (!parent?.isElement || parent.isUntyped || values.length < parent.objects.length) continue
    const isState =
      FIELDS.moduleData.some((name) => name.test(phraseOf(place.name))) &&
      values.every((value) => isContainer(value) && !isEmptyState(value))
    const isTyped = [...parent.fields.values()].some(
      ({ name, filled }) =>
        /\b(struct|type|class|module)\b/.test(phraseOf(name)) && typeof filled[0] === 'string',
    )
    if (isState && (LISTS.modules.test(phraseOf(parent.name)) || (isTyped && place.holdsEmbeddedJson)))
      draft.addRule({ type: 'notEmpty', path: pattern })
  }
}
