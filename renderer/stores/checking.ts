import type { Finding } from '#shared/findings/finding'
import { afterPaint } from '../host/after-paint'
import { api } from '../host/api'
import type { OpenPreset } from './open-preset'
import { singleFlight } from './single-flight'

const checks = new WeakMap<OpenPreset, () => Promise<void>>()

async function check(preset: OpenPreset): Promise<void> {
  // Sending a large payload takes a few milliseconds, which the edit's own frame should not pay.
  await afterPaint()
  const { name, texts } = preset
  const { cardText, payloadText } = texts
  const findings = await api.checkDraft({ name, cardText, payloadText })
  // A new icon is not on disk yet, where the check looks for it.
  const stands = ({ code }: Finding): boolean => code !== 'bad-icon' || !preset.newIcon
  preset.checked.value = { findings: findings.filter(stands), of: texts }
}

/** Settles once the preset's findings are of its present text, or of a later one. */
export function checkPreset(preset: OpenPreset): Promise<void> {
  const run = checks.get(preset) ?? singleFlight(() => check(preset))
  checks.set(preset, run)
  return run()
}
