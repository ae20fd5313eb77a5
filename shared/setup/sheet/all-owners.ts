// Once each owner's items are a collection of their own, the inferred one of all owners together says too little.

import { groupBy } from '../../base/group-by'
import { ANY } from '../../json/pattern'
import { toPointer } from '../../json/pointer'
import type { Draft } from './draft'

/** A list of owners may grow, so its collection stays and learns what its items are. Any other hands its rules on. */
export function settleAllOwners(draft: Draft): void {
  if (draft.game.settings.views.tabs.length > 0) return
  const { settings } = draft
  for (const [general, lists] of groupBy([...draft.shown], ({ owner }) => owner?.general)) {
    const [name, shared] = general ? [draft.nameOf(general), draft.collectionOf(general)] : []
    const own = lists[0] && draft.collectionOf(lists[0])
    if (!general || name === undefined || !shared || !own) continue
    const rules = settings.rules.filter(({ collection }) => collection === name)
    const outer = general.outer?.path ?? ''
    const isInsideOwner = ({ path }: (typeof rules)[number]): boolean =>
      path === undefined || String(path).startsWith(`${outer}/${ANY}/`)
    if (!general.outer?.isMap || lists.length < general.byOwner().length || !rules.every(isInsideOwner)) {
      Object.assign(shared, { ...own, path: shared.path })
      continue
    }
    settings.collections = Object.fromEntries(
      Object.entries(settings.collections).filter(([each]) => each !== name),
    )
    for (const rule of rules) draft.removeRule(rule)
    for (const list of lists) {
      const owner = outer + toPointer([list.owner?.row.key ?? ''])
      for (const rule of rules) {
        const path = rule.type === 'reference' && { path: rule.path.replace(`${outer}/${ANY}`, () => owner) }
        draft.addRule({ ...rule, ...path, collection: draft.nameOf(list) ?? '' })
      }
    }
  }
}
