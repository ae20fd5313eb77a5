import { defaultJson, typeOf } from '#shared/schema/defaults'
import { isNothing, TYPE_TITLES } from '#shared/schema/variants'
import { renewKey, repeatsKey } from '#shared/views/elements'
import type { Field } from '#shared/views/field'
import { setValue, shiftElement } from '#shared/views/field-edits'
import {
  ArrowDown,
  ArrowUp,
  Braces,
  CircleOff,
  CopyPlus,
  Fingerprint,
  Pencil,
  RotateCcw,
  Trash2,
} from '@lucide/vue'
import type { MenuItem } from '../../../ui/types'
import type { Editing } from '../editing/editing'

/** Whether a person can add to this list or map. A group with fixed fields lists its missing ones instead. */
export function takesMore(field: Field): boolean {
  const kind = field.container?.kind ?? (field.node ? undefined : typeOf(field.shape))
  return (
    kind === 'array' ||
    (kind === 'object' && !field.shape.isUnknownField('')) ||
    field.shape.keyword('patternProperties') !== undefined
  )
}

export function lineActions(editing: Editing, field: Field, rename: () => void): MenuItem[] {
  const { preset, payload, perform } = editing
  const inJson = { label: 'Show in JSON', icon: Braces, run: () => preset.reveal(field.path, 'json') }
  if (preset.isLocked) return [inJson]
  const element = payload.value.at(field.path)
  const set = (json: string): boolean => perform(setValue(payload.value, field, json))
  const items: MenuItem[] = []
  if (typeof field.step === 'number') {
    const [up, down] = [shiftElement(field, -1), shiftElement(field, 1)]
    items.push(
      { label: 'Move up', icon: ArrowUp, disabled: !up, run: () => perform(up) },
      { label: 'Move down', icon: ArrowDown, disabled: !down, run: () => perform(down) },
    )
  } else if (!field.isNamed) items.push({ label: 'Rename', icon: Pencil, run: rename })
  if (element && !field.isNamed)
    items.push({ label: 'Duplicate', icon: CopyPlus, run: () => editing.duplicate(field.path) })
  if (element && repeatsKey(payload.value, element))
    items.push({
      label: 'Give it a new id',
      icon: Fingerprint,
      run: () => perform(renewKey(payload.value, element)),
    })
  if (typeOf(field.declared) === undefined) {
    const types = Object.entries(TYPE_TITLES).filter(([type]) => type !== 'integer')
    items.push({
      label: 'Change to',
      items: types.map(([type, label]) => ({
        label,
        run: () => set(defaultJson(field.shape.narrowTo({ type }))),
      })),
    })
  } else if (field.isNamed && !field.isGeneratedKey)
    items.push({ label: 'Reset to default', icon: RotateCcw, run: () => set(defaultJson(field.declared)) })
  if (field.variants.some(isNothing))
    items.push({ label: 'Set to nothing', icon: CircleOff, run: () => set('null') })
  return [
    ...items,
    inJson,
    'separator',
    { label: 'Remove', icon: Trash2, run: () => editing.remove(field.path) },
  ]
}
