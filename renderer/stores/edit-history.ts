import { shallowReactive } from 'vue'

const MAX_STEPS = 1000

export interface Step<Change> {
  label: string
  /** Applied in order, these take the step back. */
  changes: Change[]
  /** Where the user was, so that undoing shows what it undid. */
  tab?: string
}

/** Undo and redo for anything whose changes have inverses. */
export class EditHistory<Change> {
  private readonly past = shallowReactive<Step<Change>[]>([])
  private readonly future = shallowReactive<Step<Change>[]>([])
  private gesture: string | undefined

  /** `apply` makes a change and returns its inverse. */
  constructor(private readonly apply: (change: Change) => Change) {}

  get nextUndo(): Step<Change> | undefined {
    return this.past.at(-1)
  }

  get nextRedo(): Step<Change> | undefined {
    return this.future.at(-1)
  }

  /** Steps in a row with the same `gesture` become one. */
  perform(step: Step<Change>, gesture?: string): void {
    const inverse = this.invert(step)
    const last = this.past.at(-1)
    if (last && gesture !== undefined && gesture === this.gesture) last.changes.unshift(...inverse.changes)
    else if (this.past.push(inverse) > MAX_STEPS) this.past.shift()
    this.gesture = gesture
    this.future.length = 0
  }

  endGesture(): void {
    this.gesture = undefined
  }

  undo(): Step<Change> | undefined {
    return this.move(this.past, this.future)
  }

  redo(): Step<Change> | undefined {
    return this.move(this.future, this.past)
  }

  private move(from: Step<Change>[], to: Step<Change>[]): Step<Change> | undefined {
    const step = from.pop()
    if (step) to.push(this.invert(step))
    this.endGesture()
    return step
  }

  private invert(step: Step<Change>): Step<Change> {
    return { ...step, changes: step.changes.map(this.apply).reverse() }
  }
}
