<script setup lang="ts">
import { capitalize, listOf } from '#shared/base/wording'
import type { BridgeTestReport } from '#shared/operations/games/bridge-test'
import {
  describeAddress,
  describeBuild,
  describesItself,
  type RunningGame,
} from '#shared/operations/games/running-game'
import { FlaskConical, Power, RefreshCw } from '@lucide/vue'
import { shallowRef } from 'vue'
import { api } from '../../host/api'
import { useCommands } from '../../stores/commands'
import { useDialog } from '../../ui/dialogs'
import { confirm } from '../../ui/questions'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiProgress from '../../ui/UiProgress.vue'
import { useTask } from '../../ui/use-task'
import ApprovalNotices from '../hosts/ApprovalNotices.vue'
import BridgePoints from './BridgePoints.vue'
import NoGame from './NoGame.vue'
import { useGames } from './store'

const games = useGames()
const { close } = useDialog()
const { run, isBusy, failure } = useTask()
const report = shallowRef<BridgeTestReport>()
void games.refresh()

function detailOf(game: RunningGame): string {
  const players = listOf(game.players.map(({ name }) => name)) || 'No character yet'
  return `${capitalize(describeAddress(game))} · ${game.error?.message ?? players}`
}

function sync(game: RunningGame): void {
  games.choose(game)
  close()
  void useCommands().run('sync')
}

async function test(pid: number): Promise<void> {
  const isConfirmed = await confirm({
    title: 'Test this bridge?',
    message: 'The test plays a read-only copy of the character in play, so the game stops saving it.',
    action: 'Test',
  })
  if (!isConfirmed) return
  report.value = undefined
  report.value = await run(() => api.testBridge({ pid }))
}
</script>

<template>
  <UiDialog title="Running games">
    <ul v-if="games.all.length > 0" aria-label="Games">
      <li v-for="game in games.all" :key="game.pid ?? game.source" class="game row">
        <div class="grow">
          <div class="row">
            <strong class="truncate">{{ describeBuild(game) }}</strong>
            <UiBadge v-if="game.foreign">Another project's</UiBadge>
            <UiBadge v-else-if="game.error" tone="warning">Unavailable</UiBadge>
          </div>
          <p class="muted small">{{ detailOf(game) }}</p>
        </div>
        <UiButton v-if="describesItself(game)" :icon="RefreshCw" small :disabled="isBusy" @click="sync(game)"
          >Sync</UiButton
        >
        <template v-if="game.pid !== undefined">
          <UiButton
            v-if="game.pid === games.samplePid"
            :icon="Power"
            small
            :disabled="isBusy"
            @click="run(games.stopSample)"
            >Stop</UiButton
          >
          <UiButton :icon="FlaskConical" small :disabled="isBusy" @click="test(game.pid)"
            >Test bridge</UiButton
          >
        </template>
      </li>
    </ul>
    <ApprovalNotices type="unreal" @approved="games.refresh" />
    <NoGame v-if="games.all.every(({ foreign }) => foreign)" />
    <UiProgress v-if="isBusy" label="Waiting for the game" />
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <BridgePoints v-if="report" :report />
    <template #footer><UiButton @click="close()">Close</UiButton></template>
  </UiDialog>
</template>

<style scoped>
.game {
  padding: var(--space-2) 0;
  overflow-wrap: anywhere;
}
.game + .game {
  border-top: 1px solid var(--border);
}
</style>
