import { fromPointer } from '../json/pointer'
import { isContainer, isObject, valueAt, type JsonObject, type JsonValue } from '../json/value'

/** Follows `$ref`s within one schema. Files that a schema refers to were bundled into it on loading. */
export class SchemaReferences {
  private named: Map<string, JsonObject> | undefined

  constructor(readonly root: JsonValue) {}

  resolve(reference: string): JsonValue | undefined {
    const [base = '', fragment = ''] = reference.split('#')
    if (fragment && !fragment.startsWith('/')) return this.byName().get(`#${fragment}`)
    const document = base ? this.byName().get(lastSegment(base)) : this.root
    return valueAt(document, fromPointer(decodeURIComponent(fragment)))
  }

  private byName(): Map<string, JsonObject> {
    if (this.named) return this.named
    const named = (this.named = new Map<string, JsonObject>())
    const visit = (value: JsonValue): void => {
      if (isObject(value)) {
        const anchor = value.$anchor ?? value.$dynamicAnchor
        if (typeof value.$id === 'string') named.set(lastSegment(value.$id), value)
        if (typeof anchor === 'string') named.set(`#${anchor}`, value)
      }
      if (isContainer(value)) Object.values(value).forEach(visit)
    }
    visit(this.root)
    return named
  }
}

function lastSegment(address: string): string {
  return address.replace(/#$/, '').split('/').at(-1) ?? address
}
