import { CircleAlert, PanelBottom } from '@lucide/vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { useLayout } from '../../stores/layout'
import { goToFinding } from './actions'

export default defineFeature(() => {
  const documents = useDocuments()
  const layout = useLayout()
  let visits = 0

  async function goToNext(): Promise<void> {
    const findings = documents.current?.findings ?? []
    const finding = findings[visits++ % findings.length]
    if (finding) await goToFinding(finding)
  }

  return {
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
    ],
  }
})
