<script setup lang="ts">
import { describeBuild, type RunningGame } from '#shared/operations/games/running-game'
import { RefreshCw } from '@lucide/vue'
import { useCommands } from '../../stores/commands'
import { useGames } from '../games/store'
import { useSync } from './store'

const sync = useSync()

function review(game: RunningGame): void {
  useGames().choose(game)
  void useCommands().run('sync')
}
</script>

<template>
  <button
    v-if="sync.differing"
    type="button"
    class="differs row tone-warning"
    :data-tooltip="`${describeBuild(sync.differing)} has another schema or catalog. See what a sync would change`"
    @click="review(sync.differing)"
  >
    <RefreshCw :size="13" />The game differs from the project
  </button>
</template>

<style scoped>
.differs {
  gap: 6px;
  height: 100%;
  color: var(--tone);
  white-space: nowrap;
}
.differs:hover {
  text-decoration: underline;
}
</style>
