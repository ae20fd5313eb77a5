import type { Match } from './pattern'
import type { JsonValue } from './value'

/** A map whose keys are places in a value. Two matches of one place are different objects, but find one entry. */
export class PlaceMap<Entry> {
  private readonly byContainer = new Map<JsonValue | undefined, Map<string | number, Entry>>()

  get({ parent, step }: Match): Entry | undefined {
    return this.byContainer.get(parent?.value)?.get(step)
  }

  set({ parent, step }: Match, entry: Entry): void {
    const siblings = this.byContainer.get(parent?.value) ?? new Map<string | number, Entry>()
    this.byContainer.set(parent?.value, siblings.set(step, entry))
  }
}
