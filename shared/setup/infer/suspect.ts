import type { Suspicion } from './proposal'
import type { Place } from './survey'

/** A place that holds, or may hold, identity or wall-clock time. */
export interface Suspect {
  place: Place
  suspicion: Suspicion
  /** The doubtful place whose answer decides this one too. */
  askedWith?: Place | undefined
}

/** What a rule for the suspect would take: the values of its place, or its keys. */
export function textsOf({ place, suspicion }: Suspect): string[] {
  return suspicion.keys ? place.keys : place.filled.map(String)
}
