import { MAX_NESTING_LEVELS, tooDeep } from '../base/limits'
import type { StripRule } from '../formats/project/strip-rules'
import type { JsonNode } from '../json/node'
import { ANY, ANY_DEPTH } from '../json/pattern'
import { fromPointer, type Path } from '../json/pointer'
import { decodeString } from '../json/string-token'
import { isContainer, type JsonValue } from '../json/value'
import { isStripped } from './neutral'
import { idText, type Selection } from './selection'

/** A place where a rule has yet to do its work. */
export interface Unstripped {
  rule: StripRule
  /** Of a key, its map: the key itself is somebody's id. */
  path: Path
  /** `unreadable` is a string that the rule leads into, but that holds no valid JSON. */
  kind: 'value' | 'key' | 'unreadable'
  node: JsonNode
}

/** Walks the text just as stripping does, so that what one of them reaches the other reaches too. */
export function unstrippedIn(root: JsonNode, selection: Selection): Unstripped[] {
  const found: Unstripped[] = []
  const visit = (node: JsonNode, path: Path, here: Selection): void => {
    if (path.length > MAX_NESTING_LEVELS) throw tooDeep()
    const container = node.embedded ?? node
    const hidden = container.kind === 'string' && ruleHiddenIn(decodeString(node.text), here)
    if (hidden) found.push({ rule: hidden, path, kind: 'unreadable', node })
    container.members.forEach(({ key, node: child }, index) => {
      const below = here.below(key ?? index)
      if (below.isEmpty) return
      const keyRule = below.ruleFor(true)
      if (keyRule && key !== undefined && !isStripped(keyRule, key))
        found.push({ rule: keyRule, path, kind: 'key', node })
      const rule = below.ruleFor(false)
      const place = [...path, key ?? index]
      if (rule && !isStripped(rule, (child.embedded ?? child).value, () => idText(child) ?? ''))
        found.push({ rule, path: place, kind: 'value', node: child })
      else visit(child, place, below)
    })
  }
  visit(root, [], selection)
  return found
}

const STARTS_AS_JSON = /^\W{0,8}(\{\s*"|\[\s*["{[\d])/
/** A field's name and what follows it, in JSON that may be cut short, escaped or loosely quoted. */
const FIELD = /(?<![\w$-])([\w$-]+)\\*["']?\s*:(?=\s*\\*(?:["']([^"'\\]{0,200})|([^\s,}\]]{0,200})))/g

/**
 * A rule that would select something in `text`, were it valid JSON. Going by the names of fields lets
 * a fixture keep a string that is broken on purpose, as long as the rule's field in it is neutral.
 */
export function ruleHiddenIn(text: string, selection: Selection): StripRule | undefined {
  if (!/[[{]/.test(text)) return undefined
  const fields = [...text.matchAll(FIELD)]
  return selection.cursors.find(({ rule, steps }) => {
    const name = steps.filter((step) => step !== ANY && step !== ANY_DEPTH).at(-1)
    if (name === undefined) return steps.length > 0 && STARTS_AS_JSON.test(text)
    if (!/^[\w$-]+$/.test(name)) return text.toLowerCase().includes(`"${name}`)
    return fields.some(
      ([, field = '', quoted, bare = '']) =>
        field.toLowerCase() === name && !isStripped(rule, quoted ?? scalarOf(bare)),
    )
  })?.rule
}

function scalarOf(token: string): JsonValue {
  if (token === 'null' || token === 'false') return null
  return String(Number(token)) === token ? Number(token) : token
}

/** A quick test of parsed values that repeat no key. If false, `unstrippedIn` finds nothing for `rule`. */
export function mayBeUnstripped(view: JsonValue, rule: StripRule): boolean {
  const reaches = (value: JsonValue, key: string, steps: readonly string[], position: number): boolean => {
    const step = steps[position]
    if (step === undefined) return !isStripped(rule, rule.keys ? key : value)
    if (step === ANY_DEPTH && reaches(value, key, steps, position + 1)) return true
    if (!isContainer(value)) return typeof value === 'string' && /[[{]/.test(value)
    const next = step === ANY_DEPTH ? position : position + 1
    const isAny = step === ANY || step === ANY_DEPTH
    return Object.keys(value).some(
      (name) =>
        (isAny || name.toLowerCase() === step) &&
        reaches((value as Record<string, JsonValue>)[name] ?? null, name, steps, next),
    )
  }
  return rule.paths.some((path) => reaches(view, '', fromPointer(path.toLowerCase()), 0))
}

/** A string without escapes, at any depth of nesting in strings, or a bare value. */
const SCALAR = String.raw`\s*(?:(\\*)"([^"\\]*)\1"|([\w.+-]+))`

/**
 * A quicker test still, of text that has not been parsed. If false, each field that has a name which the rules
 * select is neutral, wherever it lies.
 */
export function mayNameUnstripped(text: string, rules: readonly StripRule[]): boolean {
  if (text.includes('\\u')) return true
  return rules.some((rule) => {
    const names = rule.paths.map((path) => fromPointer(path).at(-1) ?? '')
    if (rule.keys || !names.every((name) => /^[a-z_][\w-]*$/i.test(name))) return true
    const fields = new RegExp(String.raw`(?:${names.join('|')})\\*["']?\s*:(?:${SCALAR})?`, 'gi')
    return [...text.matchAll(fields)].some(([, , quoted, bare]) => {
      const value = quoted ?? (bare && scalarOf(bare))
      return value === undefined || !isStripped(rule, value)
    })
  })
}
