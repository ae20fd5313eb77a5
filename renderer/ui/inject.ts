import { inject, type InjectionKey } from 'vue'

/** What a component cannot do without. `provider` says what it belongs under, for whoever mounts it elsewhere. */
export function injectFrom<Value>(key: InjectionKey<Value>, provider: string): Value {
  const value = inject(key)
  if (!value) throw new Error(`This component belongs under ${provider}.`)
  return value
}
