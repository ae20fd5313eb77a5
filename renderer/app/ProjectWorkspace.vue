<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed } from 'vue'
import LibraryPane from '../features/library/LibraryPane.vue'
import NoPreset from '../features/library/NoPreset.vue'
import SelectionPane from '../features/library/SelectionPane.vue'
import ProblemsPanel from '../features/problems/ProblemsPanel.vue'
import ConflictPane from '../features/vcs/ConflictPane.vue'
import SetupOffer from '../features/vcs/SetupOffer.vue'
import { useDocuments } from '../stores/documents'
import { useLayout } from '../stores/layout'
import { useLibrary } from '../stores/library'
import { useProject } from '../stores/project'
import PaneDivider from '../ui/PaneDivider.vue'
import UiNotice from '../ui/UiNotice.vue'
import PresetPane from './PresetPane.vue'
import StatusBar from './StatusBar.vue'
import TopBar from './TopBar.vue'

const project = useProject()
const library = useLibrary()
const documents = useDocuments()
const layout = useLayout()

const { width } = useWindowSize()
const widestLibrary = computed(() => Math.round(width.value * 0.4))
</script>

<template>
  <div class="workspace">
    <TopBar />
    <div class="panes">
      <template v-if="layout.showsLibrary">
        <LibraryPane :style="{ width: `${Math.min(layout.libraryWidth, widestLibrary)}px` }" />
        <PaneDivider
          v-model="layout.libraryWidth"
          orientation="vertical"
          label="Library width"
          :min="220"
          :max="widestLibrary"
        />
      </template>
      <main class="grow">
        <UiNotice v-if="project.failure" tone="danger" class="broken">
          {{ project.failure.message }} The last version of the project that loaded stays in use.
        </UiNotice>
        <SetupOffer />
        <div class="stage grow">
          <SelectionPane v-if="library.selection.length > 1" />
          <ConflictPane
            v-else-if="documents.current && library.conflicted.has(documents.current.name)"
            :preset="documents.current"
          />
          <PresetPane v-else-if="documents.current" :key="documents.current.id" :preset="documents.current" />
          <NoPreset v-else />
        </div>
        <ProblemsPanel />
      </main>
    </div>
    <StatusBar />
  </div>
</template>

<style scoped>
.workspace,
main,
.stage {
  display: flex;
  flex-direction: column;
}
.stage {
  min-height: 0;
}
.workspace {
  height: 100%;
}
.panes {
  display: flex;
  flex: 1;
  min-height: 0;
}
.broken {
  border-radius: 0;
}
</style>
