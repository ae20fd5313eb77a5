<script setup lang="ts">
import { describeAccess, isUnencrypted, type HostAccess } from '#shared/formats/hosts'
import type { SourceSummary } from '#shared/operations/sources/save-source'
import { computed } from 'vue'
import { useSources } from '../../stores/sources'
import UiButton from '../../ui/UiButton.vue'
import UiNotice from '../../ui/UiNotice.vue'

/** Asks for what the project's sources still need: all of them, or those of one name or type. */
const { name, type } = defineProps<{ name?: string; type?: SourceSummary['type'] }>()
const emit = defineEmits<{ approved: [] }>()

const sources = useSources()
void sources.refresh()

const requests = computed(() =>
  sources.all
    .filter((source) => (name ?? source.name) === source.name && (type ?? source.type) === source.type)
    .flatMap(({ name, label, needsApproval }) =>
      needsApproval ? [{ name, label, access: needsApproval }] : [],
    ),
)

async function approve(access: HostAccess): Promise<void> {
  await sources.approve(access)
  emit('approved')
}
</script>

<template>
  <UiNotice v-for="request in requests" :key="request.name" tone="warning" class="request">
    This project's source “{{ request.label }}” asks to <strong>{{ describeAccess(request.access) }}</strong>.
    {{ isUnencrypted(request.access) ? 'The connection is not encrypted.' : '' }}
    Approve only a host that you trust.
    <template #actions><UiButton small @click="approve(request.access)">Approve</UiButton></template>
  </UiNotice>
</template>

<style scoped>
.request {
  overflow-wrap: anywhere;
}
</style>
