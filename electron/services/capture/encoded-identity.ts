import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES } from '#shared/base/limits'
import { ANY_DEPTH, pathOf, Pattern } from '#shared/json/pattern'
import { toPointer, type Path } from '#shared/json/pointer'
import type { JsonValue } from '#shared/json/value'
import { describePlace } from '#shared/payload/naming'
import type { Payload } from '#shared/payload/payload'
import { guidDigits } from '#shared/strip/id-shapes'
import { MultiSearch } from '#shared/strip/multi-search'
import { stripRuleLabel } from '#shared/strip/report'
import { SecretSearch, type Secret } from '#shared/strip/secrets'
import { guidByteOrders } from '#shared/strip/spellings'
import { constants, inflateRawSync, unzipSync } from 'node:zlib'

const MAX_LAYERS = 4
const MIN_BYTES = 8
/** Not `{11,}`, which overflows the stack on a large blob. */
const BASE64_RUN = /[\w+/-]{11}[\w+/-]*/g
/** Shorter data is more likely an id than headerless deflate, and there may be thousands of those. */
const MIN_RAW_DEFLATE_BYTES = 32

/**
 * Refuses a stripped save that still holds identity inside base64, hex, compressed or byte data.
 * Replacing it there could break lengths and checksums that only the game knows about.
 */
export function assertNoEncodedIdentity(payload: Payload, secrets: readonly Secret[]): void {
  const [found] = findEncodedIdentity(payload, secrets)
  if (!found) return
  const pointer = toPointer(found.path)
  throw new StudioError(
    'encoded-identity',
    `${describePlace(payload, found.path)} (${pointer}) is encoded data that holds a value of the strip rule "${stripRuleLabel(found.secret.rule)}", ` +
      `where it cannot be replaced safely. Add a strip rule that removes ${pointer}, or allow the field under save.allowEncoded. Nothing was captured.`,
  )
}

/** The encoded fields that hold identity and that the project does not allow. */
export function findEncodedIdentity(
  payload: Payload,
  secrets: readonly Secret[],
): { path: Path; secret: Secret }[] {
  if (secrets.length === 0) return []
  const allowed = payload.game.settings.save.allowEncoded.map((path) => new Pattern(path, true))
  const find = secretFinder(secrets)
  return payload.select(`/${ANY_DEPTH}`).flatMap((match) => {
    const secret = decodings(match.value)
      .map((bytes) => find(bytes, 1))
      .find(Boolean)
    return !secret || allowed.some((pattern) => pattern.covers(pathOf(match)))
      ? []
      : { path: pathOf(match), secret }
  })
}

function secretFinder(secrets: readonly Secret[]): (bytes: Buffer, layer: number) => Secret | undefined {
  const search = new SecretSearch(secrets)
  const binary = new Map(
    secrets.flatMap((secret) =>
      binaryForms(secret.text).map(
        (hex) => [Buffer.from(hex, 'hex').toString('latin1').toLowerCase(), secret] as const,
      ),
    ),
  )
  const byteForms = new MultiSearch(binary.keys())
  const find = (bytes: Buffer, layer: number): Secret | undefined => {
    const raw = bytes.toString('latin1')
    // Without its zero bytes, UTF-16 reads as plain text.
    const text = raw.replaceAll('\0', '')
    const direct = search.find(text)[0]?.secret ?? binary.get(byteForms.next(raw)?.term ?? '')
    if (direct || layer === MAX_LAYERS) return direct
    return [...inflated(bytes), ...decodings(text)].map((inner) => find(inner, layer + 1)).find(Boolean)
  }
  return find
}

/** As hex: a GUID's bytes, the bytes that a hex id spells, or a 64-bit number in both orders. */
function binaryForms(text: string): string[] {
  const guid = guidDigits(text)
  if (guid) return guidByteOrders(guid)
  if (!/^\d{11,20}$/.test(text)) return /^([\da-f]{2}){8,}$/i.test(text) ? [text] : []
  const bigEndian = BigInt.asUintN(64, BigInt(text)).toString(16).padStart(16, '0')
  return [bigEndian, Buffer.from(bigEndian, 'hex').reverse().toString('hex')]
}

function decodings(value: JsonValue): Buffer[] {
  if (Array.isArray(value)) {
    const isBytes =
      value.length >= MIN_BYTES &&
      value.every((byte) => typeof byte === 'number' && byte >= -128 && byte <= 255)
    return isBytes ? [Buffer.from(value as number[])] : []
  }
  if (typeof value !== 'string') return []
  const runs = value.replace(/\r?\n/g, '').match(BASE64_RUN) ?? []
  return runs.flatMap((run) => [
    Buffer.from(run, 'base64'),
    ...(/[^\da-f]/i.test(run) ? [] : [Buffer.from(run, 'hex')]),
  ])
}

/** Engines put a short header, such as the unpacked length, before a compressed stream. */
const MAX_HEADER_BYTES = 64

function inflated(bytes: Buffer): Buffer[] {
  const options = { maxOutputLength: MAX_SAVE_BYTES, finishFlush: constants.Z_SYNC_FLUSH }
  const attempts = bytes.length >= MIN_RAW_DEFLATE_BYTES ? [() => inflateRawSync(bytes, options)] : []
  for (let at = 0; at < Math.min(MAX_HEADER_BYTES, bytes.length - MIN_BYTES); at++) {
    const magic = bytes.readUInt16BE(at)
    if (magic === 0x1f8b || (magic >> 8 === 0x78 && magic % 31 === 0))
      attempts.push(() => unzipSync(bytes.subarray(at), options))
  }
  return attempts.flatMap((attempt) => {
    try {
      return [attempt()]
    } catch {
      // Not compressed after all.
      return []
    }
  })
}
