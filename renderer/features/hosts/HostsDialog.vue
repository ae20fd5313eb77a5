<script setup lang="ts">
import { listOf } from '#shared/base/wording'
import type { ApprovedHost } from '#shared/formats/hosts'
import { ShieldCheck } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import { api } from '../../host/api'
import { useSources } from '../../stores/sources'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useTask } from '../../ui/use-task'
import ApprovalNotices from './ApprovalNotices.vue'

const { close } = useDialog()
const { run, failure } = useTask()
const sources = useSources()
const hosts = shallowRef<ApprovedHost[]>()
const typed = ref('')

function show(request: () => Promise<ApprovedHost[]>): Promise<void> {
  return run(async () => {
    hosts.value = await request()
    await sources.refresh()
  })
}

async function approveTyped(): Promise<void> {
  await show(() => api.approveHost({ origin: typed.value.trim() }))
  if (!failure.value) typed.value = ''
}

void show(api.listHosts)
</script>

<template>
  <UiDialog
    title="Approved hosts"
    description="The studio contacts no other machine, and sends no credential, until you approve it. Approvals are kept in your own settings."
    @submit="approveTyped"
  >
    <ApprovalNotices @approved="show(api.listHosts)" />
    <UiEmpty v-if="hosts?.length === 0" :icon="ShieldCheck" title="No host is approved" />
    <ul v-else aria-label="Approved hosts">
      <li v-for="{ origin, credentials } in hosts" :key="origin" class="host row">
        <div class="grow">
          <strong>{{ origin }}</strong>
          <p class="muted small">
            {{ credentials.length > 0 ? `May be sent ${listOf(credentials)}` : 'Is sent no credential' }}
          </p>
        </div>
        <UiButton small @click="show(() => api.revokeHost({ origin }))">Revoke</UiButton>
      </li>
    </ul>
    <UiField label="Another host" hint="For instance one that a backend redirects to.">
      <div class="row">
        <UiInput v-model="typed" placeholder="https://files.example.com" />
        <UiButton type="submit" :disabled="!typed.trim()">Add</UiButton>
      </div>
    </UiField>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer><UiButton @click="close()">Close</UiButton></template>
  </UiDialog>
</template>

<style scoped>
.host {
  padding: var(--space-2) 0;
  border-bottom: 1px solid var(--border);
  overflow-wrap: anywhere;
}
</style>
