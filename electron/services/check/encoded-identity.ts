import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { JsonNode } from '#shared/json/node'
import { ANY, Pattern } from '#shared/json/pattern'
import { toPointer, type Path } from '#shared/json/pointer'
import { decodeString } from '#shared/json/string-token'
import type { Payload } from '#shared/payload/payload'
import { guidDigits } from '#shared/strip/id-shapes'
import { MultiSearch } from '#shared/strip/multi-search'
import { stripRuleLabel } from '#shared/strip/report'
import { SecretSearch, type Secret } from '#shared/strip/secrets'
import { guidByteOrders } from '#shared/strip/spellings'
import { Unpacker } from './unpacking'

const MAX_LAYERS = 4
const MIN_BYTES = 8
/** Not `{11,}`, which overflows the stack on a large blob. */
const BASE64_RUN = /[\w+/-]{11}[\w+/-]*/g
/** What may come before the data and be taken for a part of it, as in "token_" or "v2/". */
const PREFIX = /^.{0,63}[_/-]/

export interface EncodedIdentity {
  /** With `*` for each key that holds identity. */
  path: Path
  secret: Secret
  /** The key, or else the JSON of the value. It holds identity. */
  text: string
  isKey: boolean
}

interface Field extends Omit<EncodedIdentity, 'secret'> {
  /** The decoded data that has yet to be searched. */
  layer: Buffer[]
  secret?: Secret | undefined
}

/**
 * The keys and values that hold identity inside base64, hex, compressed or byte data. Those that `allowed` covers are
 * not opened. Throws if the others unpack to more than a save may be.
 */
export function findEncodedIdentity(
  payload: Payload,
  secrets: readonly Secret[],
  allowed: readonly string[] = payload.game.settings.save.allowEncoded,
): EncodedIdentity[] {
  if (secrets.length === 0) return []
  const patterns = allowed.map((path) => new Pattern(path, true))
  const find = secretFinder(secrets)
  const unpacker = new Unpacker()
  const found: Field[] = []
  let pending: Field[] = []
  const search = (field: Field, isLast: boolean): void => {
    for (const bytes of field.layer) field.secret ??= find(bytes)
    if (field.secret) return void found.push(field)
    if (isLast) return
    const inner = field.layer.flatMap((bytes) => [...unpacker.streamsIn(bytes), ...decodings(textOf(bytes))])
    if (unpacker.isExhausted) throw unpacksTooLarge(field.path)
    if (inner.length > 0) pending.push({ ...field, layer: inner })
  }
  visitEncoded(JsonNode.of(payload.document.root.text), [], (field) => {
    if (!patterns.some((pattern) => pattern.covers(field.path))) search(field, false)
  })
  // Layer by layer, so that too much data is refused before any time is spent on searching it.
  for (let layer = 2; layer <= MAX_LAYERS; layer++) {
    const fields = pending
    pending = []
    for (const field of fields) search(field, layer === MAX_LAYERS)
  }
  const keys = new Set(found.flatMap(({ isKey, text }) => (isKey ? text : [])))
  return found.map(({ path, secret, text, isKey }) => ({
    path: path.map((step) => (keys.has(String(step)) ? ANY : step)),
    secret: secret as Secret,
    text,
    isKey,
  }))
}

/** Replacing identity inside encoded data could break lengths and checksums that only the game knows about. */
export function encodedIdentityAdvice({ path, secret, isKey }: EncodedIdentity): string {
  const pointer = toPointer(path)
  return (
    `${isKey ? 'A key at ' : ''}${pointer} is encoded data that holds a value of the strip rule "${stripRuleLabel(secret.rule)}", ` +
    `where it cannot be replaced safely. In the project settings, add a strip rule that removes ${pointer}, or allow the field under save.allowEncoded.`
  )
}

function unpacksTooLarge(path: Path): StudioError {
  // A long key may itself be encoded identity.
  const pointer = toPointer(path.map((step) => (/^[\w+/%=-]{20,}$/.test(String(step)) ? ANY : step)))
  const { code, message } = tooLarge(
    'Unpacked, the compressed data in the fields of this save',
    MAX_SAVE_BYTES,
  )
  return new StudioError(
    code,
    `${message} It cannot be searched for identity. The limit was reached at ${pointer}: remove such fields with a strip rule, or list them under save.allowEncoded.`,
  )
}

/** Walks the text and not a parsed view, so that neither a repeated key nor a string of JSON hides a field. */
function visitEncoded(node: JsonNode, path: Path, visit: (field: Field) => void): void {
  const { kind, members } = node.embedded ?? node
  const layer = kind === 'string' ? decodings(decodeString(node.text)) : []
  const isBytes =
    members.length >= MIN_BYTES && members.every(({ node: { text } }) => /^-?\d{1,3}$/.test(text))
  if (isBytes) layer.push(Buffer.from(members.map((member) => Number(member.node.text))))
  if (layer.length > 0) visit({ path, text: node.text, isKey: false, layer })
  if (isBytes && kind === 'array') return
  members.forEach(({ key, node: child }, index) => {
    const place = [...path, key ?? index]
    const inKey = decodings(key ?? '')
    if (key && inKey.length > 0) visit({ path: place, text: key, isKey: true, layer: inKey })
    visitEncoded(child, place, visit)
  })
}

function secretFinder(secrets: readonly Secret[]): (bytes: Buffer) => Secret | undefined {
  const search = new SecretSearch(secrets)
  const binary = new Map(
    secrets.flatMap((secret) =>
      binaryForms(secret.text).map(
        (hex) => [Buffer.from(hex, 'hex').toString('latin1').toLowerCase(), secret] as const,
      ),
    ),
  )
  const byteForms = new MultiSearch(binary.keys())
  return (bytes) =>
    search.find(textOf(bytes))[0]?.secret ?? binary.get(byteForms.next(bytes.toString('latin1'))?.term ?? '')
}

/** Without its zero bytes, UTF-16 reads as plain text. */
function textOf(bytes: Buffer): string {
  if (!bytes.includes(0)) return bytes.toString('latin1')
  const kept = Buffer.allocUnsafe(bytes.length)
  let length = 0
  for (let at = 0; at < bytes.length; at++) if (bytes[at] !== 0) kept[length++] = bytes[at] as number
  return kept.toString('latin1', 0, length)
}

/** As hex: a GUID's bytes, the bytes that a hex id spells, or a 64-bit number in both orders. */
function binaryForms(text: string): string[] {
  const guid = guidDigits(text)
  if (guid) return guidByteOrders(guid)
  if (!/^\d{11,20}$/.test(text)) return /^([\da-f]{2}){8,}$/i.test(text) ? [text] : []
  const bigEndian = BigInt.asUintN(64, BigInt(text)).toString(16).padStart(16, '0')
  return [bigEndian, Buffer.from(bigEndian, 'hex').reverse().toString('hex')]
}

function decodings(text: string): Buffer[] {
  const plain = text
    .replace(/\r?\n/g, '')
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  const runs = new Set<string>()
  for (const [run] of plain.matchAll(BASE64_RUN)) runs.add(run)
  return [...runs].flatMap((run) => [
    Buffer.from(run, 'base64'),
    ...(/[^\da-f]/i.test(run) ? [] : [Buffer.from(run, 'hex')]),
    ...afterPrefix(run),
  ])
}

/** A prefix can shift base64 by up to three characters. Only a token is tried so, since a large blob would take four times as long. */
function afterPrefix(run: string): Buffer[] {
  if (run.length < 24 || run.length > 1024 || !PREFIX.test(run)) return []
  return [1, 2, 3].map((shift) => Buffer.from(run.slice(shift), 'base64'))
}
