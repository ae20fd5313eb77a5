<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { describeBuild, type RunningGame } from '#shared/operations/games/running-game'
import { computed } from 'vue'
import { useCommands } from '../../stores/commands'
import { useGames } from './store'

const MAX_SHOWN_GAMES = 2

const games = useGames()
const commands = useCommands()
const own = computed(() => games.all.filter(({ foreign }) => !foreign))

function describe(game: RunningGame): string {
  if (game.error) return `${game.game} · unavailable`
  const [only, another] = game.players
  return `${describeBuild(game)} · ${only && !another ? only.name : countOf(game.players.length, 'player')}`
}
</script>

<template>
  <button type="button" class="games row" data-tooltip="Running games" @click="commands.run('games')">
    <span v-for="(game, index) in own.slice(0, MAX_SHOWN_GAMES)" :key="index" class="game row">
      <span class="light" :class="game.error ? 'tone-warning' : 'tone-success'" />
      <span class="truncate">{{ describe(game) }}</span>
    </span>
    <span v-if="own.length > MAX_SHOWN_GAMES">and {{ own.length - MAX_SHOWN_GAMES }} more</span>
    <span v-if="own.length === 0" class="game row"><span class="light tone-neutral" />No game running</span>
  </button>
</template>

<style scoped>
.games {
  gap: var(--space-4);
  height: 100%;
}
.games:hover {
  color: var(--text);
}
.game {
  gap: 6px;
  max-width: 300px;
}
.light {
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--tone);
}
</style>
