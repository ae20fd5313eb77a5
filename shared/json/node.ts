import { spliceBetween } from '../base/splice'
import { parseWithNonFinite } from './non-finite'
import { parseEmbedded } from './parse'
import { skipSpace, skipString, skipValue } from './scanner'
import { decodeString, spliceString } from './string-token'
import { toIndex, type JsonKind, type JsonValue } from './value'

/** A field or element, with the text around it: `before`, `head`, the value, `after`. */
export interface Member {
  /** The field's name; absent in an array. */
  readonly key: string | undefined
  readonly before: string
  /** The name as written, up to the value; empty in an array. */
  readonly head: string
  readonly node: JsonNode
  readonly after: string
}

const KINDS: Record<string, JsonKind> = {
  '{': 'object',
  '[': 'array',
  '"': 'string',
  t: 'boolean',
  f: 'boolean',
}

/**
 * A JSON value that keeps its exact text. Nodes never change, and a container is split into members
 * only when somebody looks inside, so an edit costs the length of its path and not of the file.
 */
export class JsonNode {
  private knownLength: number | undefined
  private indexByKey: Map<string, number> | undefined
  private inner: JsonNode | null | undefined

  private constructor(
    readonly kind: JsonKind,
    private readonly source: string | undefined,
    private split: readonly Member[] | undefined,
    private readonly innerLengths?: readonly number[],
  ) {}

  /**
   * `json` must be one valid value with no white space around it. Whoever scanned it to its end knows the
   * `innerLengths` of the containers in it, which spare a second scan.
   */
  static of(json: string, innerLengths?: readonly number[]): JsonNode {
    const kind = json === 'null' ? 'null' : (KINDS[json.charAt(0)] ?? 'number')
    return new JsonNode(kind, json, undefined, innerLengths)
  }

  get isContainer(): boolean {
    return this.kind === 'object' || this.kind === 'array'
  }

  /** Whether this container was put together from members, as an edit does. */
  get isEdited(): boolean {
    return this.source === undefined
  }

  get text(): string {
    if (this.source !== undefined) return this.source
    let inside = ''
    for (const { before, head, node, after } of this.members)
      inside += (inside && ',') + before + head + node.text + after
    return this.kind === 'object' ? `{${inside}}` : `[${inside}]`
  }

  get length(): number {
    return (this.knownLength ??= this.text.length)
  }

  /** The plain value. Integers past 2^53 are rounded in it; `text` has every digit. */
  get value(): JsonValue {
    return parseWithNonFinite(this.text)
  }

  get members(): readonly Member[] {
    return (this.split ??= this.isContainer ? splitMembers(this.text, this.innerLengths) : [])
  }

  /** The object or array that this string holds as JSON, if it holds one. */
  get embedded(): JsonNode | undefined {
    if (this.inner === undefined) {
      const decoded = this.kind === 'string' ? decodeString(this.text) : ''
      this.inner = parseEmbedded(decoded) === undefined ? null : JsonNode.of(decoded.trim())
    }
    return this.inner ?? undefined
  }

  /** The position of a member, or -1. Of two equal keys the later counts, as in `JSON.parse`. */
  indexOf(step: string | number, ignoreCase = false): number {
    if (this.kind === 'array') {
      const index = toIndex(step) ?? -1
      return index < this.members.length ? index : -1
    }
    this.indexByKey ??= new Map(this.members.map(({ key }, index) => [key ?? '', index]))
    const exact = this.indexByKey.get(String(step))
    if (exact !== undefined || !ignoreCase) return exact ?? -1
    return indexIgnoringCase(this.members, String(step))
  }

  /** Follows a path, on through any string that holds JSON. */
  at(path: readonly (string | number)[], ignoreCase = false): JsonNode | undefined {
    return path.reduce<JsonNode | undefined>((node, step) => {
      const container = node?.embedded ?? node
      return container?.members[container.indexOf(step, ignoreCase)]?.node
    }, this)
  }

  /** `hasSameKeys` promises that each member kept its name and position. */
  withMembers(members: readonly Member[], hasSameKeys = false): JsonNode {
    const copy = new JsonNode(this.kind, undefined, members)
    if (hasSameKeys) copy.indexByKey = this.indexByKey
    return copy
  }

  /** This string, holding `node` in place of its embedded JSON. */
  withEmbedded(node: JsonNode): JsonNode {
    const decoded = decodeString(this.text)
    const updated =
      decoded.slice(0, skipSpace(decoded, 0)) + node.text + decoded.slice(decoded.trimEnd().length)
    return JsonNode.of(spliceString(this.text, [spliceBetween(decoded, updated)]))
  }
}

export function indexIgnoringCase(members: readonly Member[], name: string): number {
  const folded = name.toLowerCase()
  return members.findIndex(({ key }) => key?.toLowerCase() === folded)
}

function splitMembers(text: string, knownLengths: readonly number[] = []): Member[] {
  const isObject = text.startsWith('{')
  const members: Member[] = []
  for (let start = 1, containers = 0; ;) {
    const headStart = skipSpace(text, start)
    if (headStart >= text.length - 1) return members
    const keyEnd = isObject ? skipString(text, headStart) : headStart
    const valueStart = isObject ? skipSpace(text, skipSpace(text, keyEnd) + 1) : headStart
    const isContainer = '{['.includes(text.charAt(valueStart))
    const length = isContainer ? knownLengths[containers++] : undefined
    const innerLengths = isContainer && length === undefined ? [] : undefined
    const valueEnd = length === undefined ? skipValue(text, valueStart, innerLengths) : valueStart + length
    const end = skipSpace(text, valueEnd)
    members.push({
      key: isObject ? decodeString(text.slice(headStart, keyEnd)) : undefined,
      before: text.slice(start, headStart),
      head: text.slice(headStart, valueStart),
      node: JsonNode.of(text.slice(valueStart, valueEnd), innerLengths),
      after: text.slice(valueEnd, end),
    })
    start = end + 1
  }
}
