import { StudioError } from '#shared/base/errors'
import { runRiskyMatchesWith } from '#shared/base/project-regexp'
import '@fontsource-variable/inter/wght.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import StudioApp from './app/StudioApp.vue'
import { api, onEvent } from './host/api'
import { recall } from './host/remembered'
import { useFeatures, type Feature } from './stores/features'
import { useProject } from './stores/project'
import './ui/base.css'
import { toast, toastError } from './ui/toasts'
import './ui/tokens.css'

const FEATURES = import.meta.glob<() => Feature>('./features/*/feature.ts', {
  eager: true,
  import: 'default',
})

function report(error: unknown): void {
  if (!(error instanceof StudioError)) console.error(error)
  toastError(error)
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault()
  report(event.reason)
})
// A page cannot stop a match. The services' check runs the same patterns, and reports what they find.
runRiskyMatchesWith(() => 'unknown')
onEvent('warning', ({ message }) => toast(message, { tone: 'warning' }))
onEvent('pageRebuilt', () => location.reload())

void api.start().then(({ project, failure, remembered }) => {
  const lastPreset = new URLSearchParams(location.hash.slice(1)).get('preset') ?? undefined
  recall({ ...remembered, ...(lastPreset && { lastPreset }) })
  // A reload comes back to whatever is open by then.
  if (lastPreset) history.replaceState(null, '', location.pathname)

  const app = createApp(StudioApp).use(createPinia())
  app.config.errorHandler = report
  useProject().show(project)
  useFeatures().all = Object.values(FEATURES).map((setUp) => setUp())
  app.mount('#app')
  if (failure) toast(failure.message, { tone: 'danger' })
})
