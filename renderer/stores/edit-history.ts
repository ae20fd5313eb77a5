import { shallowReactive } from 'vue'

const MAX_STEPS = 1000

export interface Step<Edit> {
  label: string
  /** Applied in order, these take the step back. */
  edits: Edit[]
  /** Where the user was, so that undoing shows what it undid. */
  tab?: string
}

/** Undo and redo for anything whose edits have inverses. */
export class EditHistory<Edit> {
  private readonly past = shallowReactive<Step<Edit>[]>([])
  private readonly future = shallowReactive<Step<Edit>[]>([])
  private gesture: string | undefined

  /** `apply` makes an edit and returns its inverse. */
  constructor(private readonly apply: (edit: Edit) => Edit) {}

  get nextUndo(): Step<Edit> | undefined {
    return this.past.at(-1)
  }

  get nextRedo(): Step<Edit> | undefined {
    return this.future.at(-1)
  }

  /** Steps in a row with the same `gesture` become one. */
  perform(step: Step<Edit>, gesture?: string): void {
    const inverse = this.invert(step)
    const last = this.past.at(-1)
    if (last && gesture !== undefined && gesture === this.gesture) last.edits.unshift(...inverse.edits)
    else if (this.past.push(inverse) > MAX_STEPS) this.past.shift()
    this.gesture = gesture
    this.future.length = 0
  }

  endGesture(): void {
    this.gesture = undefined
  }

  /** Takes back the step that `gesture` is still making, and leaves nothing to redo. */
  cancelGesture(gesture: string): void {
    const step = gesture === this.gesture ? this.past.pop() : undefined
    if (step) this.invert(step)
    this.endGesture()
  }

  undo(): Step<Edit> | undefined {
    return this.move(this.past, this.future)
  }

  redo(): Step<Edit> | undefined {
    return this.move(this.future, this.past)
  }

  private move(from: Step<Edit>[], to: Step<Edit>[]): Step<Edit> | undefined {
    const step = from.pop()
    if (step) to.push(this.invert(step))
    this.endGesture()
    return step
  }

  private invert(step: Step<Edit>): Step<Edit> {
    return { ...step, edits: step.edits.map(this.apply).reverse() }
  }
}
