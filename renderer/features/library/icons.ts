import { defineStore } from 'pinia'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'

const MAX_CACHED_ICONS = 300

/** Icons are read only when they come into view. */
export const useIcons = defineStore('icons', () => {
  const project = useProject()
  const library = useLibrary()
  const cache = new Map<string, Promise<string | null>>()

  function read(name: string): Promise<string | null> {
    const key = `${project.root}/${name}/${library.revisions.get(name)}/${library.byName.get(name)?.card?.icon}`
    // An icon that cannot be read is a finding, so it needs no second report here.
    const icon = cache.get(key) ?? api.readIcon({ name }).catch(() => null)
    cache.delete(key)
    cache.set(key, icon)
    const [oldest = ''] = cache.keys()
    if (cache.size > MAX_CACHED_ICONS) cache.delete(oldest)
    return icon
  }

  return { read }
})
