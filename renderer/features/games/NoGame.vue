<script setup lang="ts">
import { Gamepad2, Power } from '@lucide/vue'
import { useProject } from '../../stores/project'
import UiButton from '../../ui/UiButton.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useTask } from '../../ui/use-task'
import { useGames } from './store'

const games = useGames()
const project = useProject()
const { run, isBusy, failure } = useTask()
</script>

<template>
  <UiEmpty :icon="Gamepad2" :title="`${project.game?.settings.name} is not running`">
    Start a development build that has the preset bridge, and it appears here. A game without one works
    through its save files.
    <template v-if="games.canStartSample" #actions>
      <UiButton :icon="Power" :busy="isBusy" @click="run(games.startSample)">Start the sample game</UiButton>
    </template>
  </UiEmpty>
  <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
</template>
