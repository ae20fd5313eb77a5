import { AVAILABILITIES, AVAILABILITY_TITLES, type Availability } from '#shared/formats/preset/availability'
import { Eye, EyeOff, Wrench } from '@lucide/vue'
import type { Option, Tone } from '../../ui/types'

export const AVAILABILITY_LOOKS = {
  Available: {
    label: AVAILABILITY_TITLES.Available,
    tone: 'success',
    icon: Eye,
    hint: 'Listed in the menu of every build, shipping included.',
  },
  DevOnly: {
    label: AVAILABILITY_TITLES.DevOnly,
    tone: 'info',
    icon: Wrench,
    hint: 'Listed in development builds. It ships, but players do not see it in the menu.',
  },
  Hidden: {
    label: AVAILABILITY_TITLES.Hidden,
    tone: 'neutral',
    icon: EyeOff,
    hint: 'Never listed. It still ships, and tests can load it by name.',
  },
} satisfies Record<Availability, Omit<Option, 'value'> & { tone: Tone }>

export const AVAILABILITY_OPTIONS: Option<Availability>[] = AVAILABILITIES.map((value) => ({
  value,
  ...AVAILABILITY_LOOKS[value],
}))
