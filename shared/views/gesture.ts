import type { Operation, Patch } from '../json/patch'
import type { Path } from '../json/pointer'
import { setOperation } from '../json/set'
import { advanceCounters } from '../payload/counted-ids'
import type { Payload } from '../payload/payload'

/** One thing that a person did: one patch, and one step of undo. */
export interface Gesture {
  label: string
  patch: Patch
  /** The element that the gesture made or moved, as a path into the edited payload. */
  subject?: Path | undefined
}

/** Why a gesture cannot be made, as a sentence. */
export interface Refusal {
  refused: string
}

/** Builds a patch whose later operations depend on what the earlier ones did. */
export class GestureBuilder {
  private readonly operations: Operation[] = []
  private readonly start: Payload

  constructor(public payload: Payload) {
    this.start = payload
  }

  apply(patch: Patch): void {
    this.payload = this.payload.edit(patch).payload
    for (const operation of patch) this.operations.push(operation)
  }

  set(path: Path, json: string): void {
    this.apply([setOperation(this.payload.document, path, json)])
  }

  /** Adds to the end of a list, which need not exist yet, and returns the new element's path. */
  append(list: Path, json: string): Path {
    const node = this.payload.document.at(list)
    const length = (node?.embedded ?? node)?.members.length ?? 0
    this.set([...list, '-'], json)
    return [...list, length]
  }

  finish(label: string, subject?: Path): Gesture {
    return { label, patch: [...this.operations, ...advanceCounters(this.start, this.payload)], subject }
  }
}
