<script setup lang="ts">
import { usePreferredDark, useTitle } from '@vueuse/core'
import { ConfigProvider } from 'reka-ui'
import { watchEffect } from 'vue'
import DropZone from '../features/import/DropZone.vue'
import WelcomePage from '../features/project/WelcomePage.vue'
import { CSP_NONCE } from '../host/csp'
import { useDocuments } from '../stores/documents'
import { useLayout } from '../stores/layout'
import { useProject } from '../stores/project'
import DialogHost from '../ui/DialogHost.vue'
import { openDialogs } from '../ui/dialogs'
import ToastHost from '../ui/ToastHost.vue'
import TooltipHost from '../ui/TooltipHost.vue'
import ProjectWorkspace from './ProjectWorkspace.vue'
import { useCommandInput } from './use-command-input'

const project = useProject()
const documents = useDocuments()
const layout = useLayout()
const prefersDark = usePreferredDark()

useCommandInput()
useTitle(() => {
  const parts = [documents.current?.title, project.game?.settings.name, 'Preset Studio']
  return (documents.unsaved.length > 0 ? '● ' : '') + parts.filter(Boolean).join(' – ')
})
watchEffect(() => {
  const system = prefersDark.value ? 'dark' : 'light'
  document.documentElement.dataset.theme = layout.theme === 'system' ? system : layout.theme
})
</script>

<template>
  <ConfigProvider :nonce="CSP_NONCE" :scroll-body="false">
    <ProjectWorkspace v-if="project.game" :key="project.root" />
    <WelcomePage v-else />
    <DropZone />
    <DialogHost v-for="dialog in openDialogs" :key="dialog.id" :dialog />
    <ToastHost />
    <TooltipHost />
  </ConfigProvider>
</template>
