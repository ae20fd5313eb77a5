import { detectLayout, type Layout } from './layout'
import { JsonNode, type Member } from './node'
import { assertNesting, parseJson } from './parse'
import { applyPatch, invertPatch, type Patch } from './patch'
import type { Path } from './pointer'
import { skipSpace } from './scanner'

/** Where a path leads in the text. */
export interface Location {
  /** The path, with keys spelled as the file spells them. */
  path: Path
  /** Where the field's name starts; for an element, the same as `start`. */
  headStart: number
  start: number
  end: number
}

interface Frame {
  before: string
  after: string
  layout: Layout
  ignoreCase: boolean
}

const memberOffsets = new WeakMap<JsonNode, number[]>()

/** A JSON file as its exact text. An edit gives a new document and changes only the edited text. */
export class JsonDocument {
  private constructor(
    readonly root: JsonNode,
    private readonly frame: Frame,
    private knownText?: string,
  ) {}

  static parse(text: string, ignoreCase = false): JsonDocument {
    assertNesting(parseJson(text))
    return JsonDocument.ofValid(text, ignoreCase)
  }

  /** For text that `parseJson` has already accepted. */
  static ofValid(text: string, ignoreCase = false): JsonDocument {
    const start = skipSpace(text, 0)
    const end = text.trimEnd().length
    const frame = {
      before: text.slice(0, start),
      after: text.slice(end),
      layout: detectLayout(text),
      ignoreCase,
    }
    return new JsonDocument(JsonNode.of(text.slice(start, end)), frame, text)
  }

  get text(): string {
    return (this.knownText ??= this.frame.before + this.root.text + this.frame.after)
  }

  at(path: Path): JsonNode | undefined {
    return this.root.at(path, this.frame.ignoreCase)
  }

  /** Applies all of `patch` or throws `bad-patch`. */
  edit(patch: Patch): { document: JsonDocument; inverse: Patch } {
    const { layout, ignoreCase } = this.frame
    const root = applyPatch(this.root, patch, layout, ignoreCase)
    return {
      document: root === this.root ? this : new JsonDocument(root, this.frame),
      inverse: invertPatch(this.root, patch, ignoreCase),
    }
  }

  /** A path that leads nowhere, or into a string that holds JSON, is located at the last value that it reaches. */
  locate(path: Path): Location {
    const spelled = [...path]
    let node = this.root
    let start = this.frame.before.length
    let headStart = start
    for (const [depth, step] of path.entries()) {
      const index = node.indexOf(step, this.frame.ignoreCase)
      const member: Member | undefined = node.members[index]
      if (!member) break
      headStart = start + (offsetsOf(node)[index] ?? 0) + member.before.length
      start = headStart + member.head.length
      spelled[depth] = member.key ?? index
      node = member.node
    }
    return { path: spelled, headStart, start, end: start + node.length }
  }
}

/** Where each member of a container starts, counted from its opening bracket. */
function offsetsOf(container: JsonNode): number[] {
  let offsets = memberOffsets.get(container)
  if (!offsets) {
    let next = 1
    offsets = container.members.map(({ before, head, node, after }) => {
      const offset = next
      next += before.length + head.length + node.length + after.length + 1
      return offset
    })
    memberOffsets.set(container, offsets)
  }
  return offsets
}
