import { spliceBetween } from '#shared/base/splice'
import type { Finding } from '#shared/findings/finding'
import { PAYLOAD_FILE } from '#shared/formats/preset/files'
import { api } from '../host/api'
import type { OpenPreset, PresetTexts } from './open-preset'
import { singleFlight } from './single-flight'

/** A hidden window paints no frames, and one can be hidden at any moment, so a timer stands in. */
const LONGEST_FRAME_MS = 250

function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, document.hidden ? 0 : LONGEST_FRAME_MS)
  })
}

const checks = new WeakMap<OpenPreset, () => Promise<void>>()
const lastSent = new WeakMap<OpenPreset, { version: string; text: string }>()

/** Sends only what changed since the last check, or the whole text if the services no longer hold the last one. */
async function findingsOf(
  preset: OpenPreset,
  { cardText, payloadText: text }: PresetTexts,
): Promise<Finding[]> {
  const { name } = preset
  const { hashes, payloadText } = preset.saved.value
  const last = lastSent.get(preset) ?? { version: hashes[PAYLOAD_FILE] ?? '', text: payloadText }
  const version = crypto.randomUUID()
  lastSent.set(preset, { version, text })
  const delta = { version, since: last.version, splice: spliceBetween(last.text, text) }
  const findings =
    (await api.checkUnsaved({ name, cardText, payload: delta })) ??
    (await api.checkUnsaved({ name, cardText, payload: { version, text } }))
  if (!findings) throw new Error('The check refused a whole text.')
  return findings
}

async function check(preset: OpenPreset): Promise<void> {
  // Joining a large payload's text takes a few milliseconds, which the edit's own frame should not pay.
  await afterPaint()
  const { texts } = preset
  const findings = await findingsOf(preset, texts)
  // A new icon is not on disk yet, where the check looks for it.
  const applies = ({ code }: Finding): boolean => code !== 'bad-icon' || !preset.newIcon
  preset.checked.value = { findings: findings.filter(applies), of: texts }
}

/** Resolves once the findings are for the preset's current text, or a later one. */
export function checkPreset(preset: OpenPreset): Promise<void> {
  const run = checks.get(preset) ?? singleFlight(() => check(preset))
  checks.set(preset, run)
  return run()
}
