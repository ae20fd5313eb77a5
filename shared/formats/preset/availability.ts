export const AVAILABILITIES = ['Available', 'DevOnly', 'Hidden'] as const
export type Availability = (typeof AVAILABILITIES)[number]

export const AVAILABILITY_TITLES: Record<Availability, string> = {
  Available: 'Available',
  DevOnly: 'Dev only',
  Hidden: 'Hidden',
}

export const TARGETS = ['development', 'shipping'] as const
export type Target = (typeof TARGETS)[number]

/** Availability gates the menu only: every preset cooks and loads by name. */
export function isListed(availability: Availability, target: Target): boolean {
  return availability === 'Available' || (availability === 'DevOnly' && target === 'development')
}
