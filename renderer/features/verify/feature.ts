import { BadgeCheck, ListChecks } from '@lucide/vue'
import { defineAsyncComponent } from 'vue'
import { defineFeature } from '../../app/feature'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { openDialog } from '../../ui/dialogs'

export default defineFeature(() => {
  const library = useLibrary()

  async function verify(names: readonly string[]): Promise<void> {
    if (await useDocuments().settle(names)) await openDialog(() => import('./VerifyDialog.vue'), { names })
  }

  return {
    presetBadges: [defineAsyncComponent(() => import('./VerdictBadge.vue'))],
    cardSections: [defineAsyncComponent(() => import('./ExpectedDifferences.vue'))],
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
