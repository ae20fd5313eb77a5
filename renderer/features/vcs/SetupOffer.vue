<script setup lang="ts">
import { computed } from 'vue'
import CommandButton from '../../components/CommandButton.vue'
import { remembered } from '../../host/remembered'
import { useProject } from '../../stores/project'
import { useVcs } from '../../stores/vcs'
import UiButton from '../../ui/UiButton.vue'
import UiNotice from '../../ui/UiNotice.vue'

const project = useProject()
const vcs = useVcs()

const declined = computed(() => remembered<boolean>(`declinedMergeSetup ${project.root}`, false))
const decline = (): void => void (declined.value.value = true)
</script>

<template>
  <UiNotice v-if="vcs.status?.needsSetup && !declined.value" class="offer">
    Git can merge presets item by item, so that teammates rarely conflict. This takes a .gitattributes file
    and a setting in this clone.
    <template #actions>
      <UiButton small variant="ghost" @click="decline">No, thanks</UiButton>
      <CommandButton id="vcs.setup" small />
    </template>
  </UiNotice>
</template>

<style scoped>
.offer {
  border-radius: 0;
}
</style>
