<script setup lang="ts">
import { launchEntryOf } from '#shared/formats/programs'
import { Gamepad2, Power } from '@lucide/vue'
import { computed } from 'vue'
import { api } from '../../host/api'
import { useProject } from '../../stores/project'
import UiButton from '../../ui/UiButton.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'
import { useGames } from './store'

const games = useGames()
const project = useProject()
const { run, isBusy, failure } = useTask()
const name = computed(() => project.game?.settings.name ?? '')
const { result: programs } = useRequest(() => api.readPrograms())
const canLaunch = computed(() => programs.value && launchEntryOf(programs.value, name.value) !== undefined)
</script>

<template>
  <UiEmpty :icon="Gamepad2" :title="`${name} is not running`">
    Start a development build that has the preset bridge, and it appears here.
    <template v-if="!canLaunch">With its command in Preferences, you can start it from here.</template>
    A game without the bridge works through its save files.
    <template v-if="canLaunch" #actions>
      <UiButton :icon="Power" :busy="isBusy" @click="run(games.launch)">Start {{ name }}</UiButton>
    </template>
    <template v-else-if="games.canStartSample" #actions>
      <UiButton :icon="Power" :busy="isBusy" @click="run(games.startSample)">Start the sample game</UiButton>
    </template>
  </UiEmpty>
  <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
</template>
