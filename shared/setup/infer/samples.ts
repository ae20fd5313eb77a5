import { isContainer, type JsonValue } from '../../json/value'
import { clockOf } from './clock'
import { suspectValues } from './identity'
import { findSuspects, privateValues } from './strip-rules'
import { Place, type SurveyOptions } from './survey'
import type { Suspect } from './suspect'
import { isBlank } from './value-shapes'
import { anyOf } from './words'

const isPersonField = anyOf(
  'account user player profile owner character players users accounts members characters',
)

/** A shorter value turns up inside ordinary field names by chance. */
const LEAST_EMBEDDED_LENGTH = 6

export interface SampleSurvey {
  root: Place
  suspects: Suspect[]
  /** The identity values in the samples, which nothing that is written may contain. */
  secrets: string[]
  options: SurveyOptions
}

/** A map of times, such as when each goal was reached. */
function areAlike(values: readonly JsonValue[]): boolean {
  const filled = values.filter((value) => !isBlank(value))
  return filled.length >= 3 && filled.every((value) => !isContainer(value) && clockOf(value))
}

/** Surveys saves twice: first to find their identity values, then to keep those values out of field names. */
export function surveySamples(samples: readonly JsonValue[], ignoreCase: boolean): SampleSurvey {
  const isFieldKey = (key: string, value: JsonValue): boolean =>
    isContainer(value)
      ? isPersonField(key.toLowerCase())
      : suspectValues(new Place([value], {}, [key])) !== undefined
  const secrets = privateValues(findSuspects(new Place(samples, { ignoreCase, isFieldKey, areAlike })))
  const long = [...secrets].filter(
    (secret) => secret.length >= LEAST_EMBEDDED_LENGTH && !/^player$/i.test(secret),
  )
  const isPrivateKey = (key: string): boolean =>
    secrets.has(key) || long.some((secret) => key.includes(secret))
  const options = { ignoreCase, isFieldKey, areAlike, isPrivateKey }
  const root = new Place(samples, options)
  return { root, suspects: findSuspects(root), secrets: [...secrets], options }
}
