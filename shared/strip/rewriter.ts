import { MAX_NESTING_LEVELS, tooDeep } from '../base/limits'
import type { StripRule } from '../formats/project/strip-rules'
import type { JsonDocument } from '../json/document'
import { keepMembers, renamed } from '../json/members'
import { JsonNode, type Member } from '../json/node'
import type { Path } from '../json/pointer'
import { decodeString, spliceString } from '../json/string-token'
import { guidDigits, isDecimal, placeholder } from './id-shapes'
import { neutralJson } from './neutral'
import { pseudonymKey } from './pseudonyms'
import type { StrippedPlace } from './report'
import type { SecretSearch } from './secrets'
import { idText, type Selection } from './selection'

interface Rewrite {
  rule: StripRule
  path: Path
  action: StrippedPlace['action']
}

/** The one pass that takes identity out of a save's text and leaves every other token as it is. */
export class Rewriter {
  readonly changes: Rewrite[] = []

  constructor(
    private readonly search: SecretSearch,
    private readonly numbers: ReadonlyMap<string, number>,
  ) {}

  textOf(document: JsonDocument, selection: Selection): string {
    const node = this.rewrite(document.root, [], selection)
    return document.edit([{ op: 'restore', path: [], node }]).document.text
  }

  /** `numbering` is a pseudonym rule that selected an ancestor. */
  private rewrite(node: JsonNode, path: Path, selection: Selection, numbering?: StripRule): JsonNode {
    if (path.length > MAX_NESTING_LEVELS) throw tooDeep()
    const rule = (path.length > 0 ? selection.ruleFor(false) : undefined) ?? numbering
    if (rule?.mode === 'reset') return this.reset(node, path, rule)
    if (!rule && selection.isEmpty && !this.search.mayOccurIn(node.text)) return node
    const { embedded } = node
    if (embedded) {
      const inner = this.rewrite(embedded, path, selection, rule)
      return inner === embedded ? node : node.withEmbedded(inner)
    }
    if (node.isContainer)
      return this.rewriteMembers(this.replaceParts(node, path, selection, rule), path, selection, rule)
    const standIn = rule && this.standInFor(idText(node), rule, path)
    if (standIn)
      return JsonNode.of(node.kind === 'number' && isDecimal(standIn) ? standIn : JSON.stringify(standIn))
    return node.kind === 'number'
      ? this.replaceNumber(node, path)
      : node.kind === 'string'
        ? this.replaceInString(node, path)
        : node
  }

  private reset(node: JsonNode, path: Path, rule: StripRule): JsonNode {
    const json = neutralJson(rule, node.value)
    if (node.kind === 'null' || json === JSON.stringify(node.value)) return node
    this.changes.push({ rule, path, action: 'reset' })
    // The neutral form of an object keeps its keys, and one of those may be an id.
    return JsonNode.of(this.search.find(json).length > 0 && node.isContainer ? '{}' : json)
  }

  private rewriteMembers(
    container: JsonNode,
    path: Path,
    selection: Selection,
    numbering: StripRule | undefined,
  ): JsonNode {
    const { members } = container
    const keys = new Set(members.map(({ key }) => key))
    const kept: Member[] = []
    members.forEach((member, index) => {
      const below = selection.below(member.key ?? index)
      const remover = [below.ruleFor(true), below.ruleFor(false)].find((rule) => rule?.mode === 'remove')
      const firstChange = this.changes.length
      const key =
        member.key === undefined ? undefined : this.rewriteKey(member.key, path, below.ruleFor(true), keys)
      if (remover) {
        this.changes.splice(firstChange, Infinity, {
          rule: remover,
          path: [...path, remover.keys ? '*' : (key ?? index)],
          action: 'remove',
        })
        return
      }
      const node = this.rewrite(member.node, [...path, key ?? kept.length], below, numbering)
      const named = key === undefined || key === member.key ? member : renamed(member, key)
      kept.push(node === member.node ? named : { ...named, node })
    })
    const isUnchanged =
      kept.length === members.length && kept.every((member, index) => member === members[index])
    return isUnchanged ? container : keepMembers(container, kept)
  }

  private rewriteKey(
    key: string,
    path: Path,
    rule: StripRule | undefined,
    taken: Set<string | undefined>,
  ): string {
    const number = rule && this.numbers.get(pseudonymKey(key))
    const hits = this.search.find(key)
    const cause = number ? rule : hits[0]?.secret.rule
    if (!cause) return key
    const first = number ? placeholder(key, number) : decodeString(spliceString(JSON.stringify(key), hits))
    // Two ids that are both reset to zeros would become one key, and the game would lose an entry.
    let replaced = first
    for (let counter = 1; taken.has(replaced); counter++)
      replaced = guidDigits(first) ? placeholder(first, counter) : `${first}-${counter}`
    taken.add(replaced)
    this.changes.push({ rule: cause, path: [...path, replaced], action: number ? 'pseudonym' : 'replace' })
    return replaced
  }

  private standInFor(id: string | undefined, rule: StripRule, path: Path): string | undefined {
    const number = id === undefined ? undefined : this.numbers.get(pseudonymKey(id))
    if (id === undefined || number === undefined) return undefined
    this.changes.push({ rule, path, action: 'pseudonym' })
    return placeholder(id, number)
  }

  private replaceInString(node: JsonNode, path: Path): JsonNode {
    const hits = this.search.find(decodeString(node.text))
    for (const rule of new Set(hits.map(({ secret }) => secret.rule)))
      this.changes.push({ rule, path, action: 'replace' })
    return hits.length > 0 ? JsonNode.of(spliceString(node.text, hits)) : node
  }

  private replaceNumber(node: JsonNode, path: Path): JsonNode {
    const text = idText(node) ?? ''
    const [hit] = this.search.find(text)
    if (hit?.start !== 0 || hit.end !== text.length) return node
    this.changes.push({ rule: hit.secret.rule, path, action: 'replace' })
    return JsonNode.of(/^[1-9]\d*$/.test(hit.text) ? hit.text : '0')
  }

  /** Replaces each GUID whose parts are fields or elements of `container`, unless a rule selects those one by one. */
  private replaceParts(
    container: JsonNode,
    path: Path,
    selection: Selection,
    numbering?: StripRule,
  ): JsonNode {
    const members = [...container.members]
    const hits = this.search.parts
      .find(members.map(({ node }) => idText(node)))
      .filter(({ index }) => !selection.below(members[index]?.key ?? index).ruleFor(false))
    for (const rule of new Set(hits.map(({ owner }) => owner.rule)))
      this.changes.push({ rule, path, action: numbering ? 'pseudonym' : 'replace' })
    for (const { index, text } of hits) {
      const member = members[index] as Member
      members[index] = { ...member, node: JsonNode.of(member.node.kind === 'string' ? `"${text}"` : text) }
    }
    return hits.length > 0 ? container.withMembers(members) : container
  }
}
