import { computed, inject, type ComputedRef, type InjectionKey } from 'vue'

export interface FieldAttributes {
  id?: string
  'aria-labelledby'?: string
  'aria-describedby'?: string
  'aria-invalid'?: boolean
}

export const FIELD: InjectionKey<ComputedRef<FieldAttributes>> = Symbol('field')

/** What ties a control to the label, hint and error of the `UiField` around it, if there is one. */
export function useField(): ComputedRef<FieldAttributes> {
  return inject(FIELD, () => computed(() => ({})), true)
}
