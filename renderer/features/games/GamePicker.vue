<script setup lang="ts">
import { capitalize } from '#shared/base/wording'
import { describeAddress, describeBuild, isUsable } from '#shared/operations/games/running-game'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { computed, useId, watchEffect } from 'vue'
import UiChoice from '../../ui/UiChoice.vue'
import ApprovalNotices from '../hosts/ApprovalNotices.vue'
import NoGame from './NoGame.vue'
import { isChosen, useGames } from './store'

const choice = defineModel<GameChoice>()

const games = useGames()
const group = useId()
void games.refresh()

/** A row for each player of each game. */
const rows = computed(() =>
  games.all.flatMap((game) => {
    const { pid, source, error, foreign } = game
    const problem = foreign ? "Not this project's game" : error?.message
    const players = isUsable(game) && game.players.length > 0 ? game.players : [undefined]
    return players.map((player) => ({
      game,
      choice: { pid, source, player: player?.index },
      title: [describeBuild(game), player?.name].filter(Boolean).join(' · '),
      detail: [capitalize(describeAddress(game)), problem ?? (!player && 'No character yet')]
        .filter(Boolean)
        .join(' · '),
    }))
  }),
)

function rowOf(wanted: GameChoice | undefined): (typeof rows.value)[number] | undefined {
  const ofGame = rows.value.filter(({ game }) => isUsable(game) && isChosen(game, wanted))
  return ofGame.find((row) => row.choice.player === wanted?.player) ?? ofGame[0]
}

// The choice follows games as they come and go.
watchEffect(() => {
  const row = rowOf(choice.value) ?? rowOf(games.target) ?? rows.value.find(({ game }) => isUsable(game))
  if (JSON.stringify(row?.choice) !== JSON.stringify(choice.value)) choice.value = row?.choice
})
</script>

<template>
  <div class="game-picker stack">
    <div v-if="rows.length > 0" class="stack list" role="radiogroup" aria-label="Game and player">
      <UiChoice
        v-for="(row, index) in rows"
        :key="index"
        :group
        :title="row.title"
        :detail="row.detail"
        :checked="row === rowOf(choice)"
        :disabled="!isUsable(row.game)"
        @choose="choice = row.choice"
      />
    </div>
    <ApprovalNotices type="unreal" @approved="games.refresh" />
    <NoGame v-if="games.all.every(({ foreign }) => foreign)" />
  </div>
</template>

<style scoped>
.list {
  gap: 6px;
}
</style>
