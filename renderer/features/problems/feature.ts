import { isLinkFinding } from '#shared/findings/link-problems'
import type { Finding } from '#shared/findings/finding'
import { PAYLOAD_FILE } from '#shared/formats/preset/files'
import { CircleAlert, ListChecks, PanelBottom } from '@lucide/vue'
import { watch } from 'vue'
import { api } from '../../host/api'
import { checkPreset } from '../../stores/checking'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { useLayout } from '../../stores/layout'
import { useLibrary } from '../../stores/library'
import { openDialog } from '../../ui/dialogs'
import { pickPath } from '../../ui/pick-path'
import { goToFinding, stripActions } from './actions'

export default defineFeature(() => {
  const documents = useDocuments()
  const layout = useLayout()
  const library = useLibrary()
  let visits = 0

  // The page does not hold the base or the icon's file, so only the library's check tells that they have changed.
  watch(
    () => library.findings,
    (findings) => {
      const preset = documents.current
      const isOnDisk = (finding: Finding): boolean =>
        finding.preset === preset?.name && !finding.file.endsWith(PAYLOAD_FILE) && !isLinkFinding(finding)
      if (preset && findings.filter(isOnDisk).length !== preset.findings.filter(isOnDisk).length)
        void checkPreset(preset)
    },
  )

  async function goToNext(): Promise<void> {
    const findings = documents.current?.findings ?? []
    const finding = findings[visits++ % findings.length]
    if (finding) await goToFinding(finding)
  }

  async function compareWithBaseline(): Promise<void> {
    const path = await pickPath({
      kind: 'file',
      title: 'Choose what "check --json" printed',
      extensions: ['json'],
    })
    if (path)
      await openDialog(() => import('./BaselineDialog.vue'), {
        earlier: await api.readCheckBaseline({ path }),
      })
  }

  return {
    findingActions: stripActions,
    commands: [
      {
        id: 'problems.toggle',
        title: 'Show or hide problems',
        icon: PanelBottom,
        shortcut: 'Mod+J',
        menu: 'view',
        group: 21,
        run: () => (layout.showsProblems = !layout.showsProblems),
      },
      {
        id: 'problems.next',
        title: 'Go to the next problem',
        icon: CircleAlert,
        shortcut: 'F8',
        menu: 'view',
        group: 12,
        enabled: () => Boolean(documents.current?.findings.length),
        run: goToNext,
      },
      {
        id: 'problems.baseline',
        title: 'Problems since a baseline…',
        icon: ListChecks,
        menu: 'view',
        group: 13,
        run: compareWithBaseline,
      },
    ],
  }
})
