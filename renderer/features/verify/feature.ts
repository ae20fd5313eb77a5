import { BadgeCheck, ListChecks } from '@lucide/vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { openDialog } from '../../ui/dialogs'
import ExpectedDifferences from './ExpectedDifferences.vue'
import VerdictBadge from './VerdictBadge.vue'

export default defineFeature(() => {
  const library = useLibrary()

  async function verify(names: readonly string[]): Promise<void> {
    if (await useDocuments().saveOrDiscard(names))
      await openDialog(() => import('./VerifyDialog.vue'), { names })
  }

  return {
    presetBadges: [VerdictBadge],
    cardSections: [ExpectedDifferences],
    commands: [
      {
        id: 'verify',
        title: 'Verify…',
        icon: BadgeCheck,
        menu: 'preset',
        group: 11,
        enabled: () => library.selection.length > 0,
        run: () => verify(library.selection),
      },
      {
        id: 'verify.library',
        title: 'Verify the library…',
        icon: ListChecks,
        menu: 'game',
        group: 22,
        enabled: () => library.isLoaded && library.presets.length > 0,
        run: () => verify(library.names),
      },
    ],
  }
})
