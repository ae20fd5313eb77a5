import type { PathRequest } from '#shared/api/app'
import { api, IS_DESKTOP } from '../host/api'
import { openDialog } from './dialogs'

/** The system's picker, or in a browser our own. Empty when the user cancels. */
export async function pickPaths(request: PathRequest): Promise<string[]> {
  const several = { multiple: true, ...request }
  if (IS_DESKTOP) return api.pickPaths(several)
  return (await openDialog<string[]>(() => import('./PathDialog.vue'), { request: several })) ?? []
}

export async function pickPath(request: PathRequest): Promise<string | undefined> {
  return (await pickPaths({ ...request, multiple: false }))[0]
}
