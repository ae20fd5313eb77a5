<script setup lang="ts">
import { countOf, truncate } from '#shared/base/wording'
import type { MigrationReport } from '#shared/operations/migration/report'
import { CircleCheck } from '@lucide/vue'
import { computed, reactive, ref, shallowRef } from 'vue'
import ProgressLine from '../../components/ProgressLine.vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSearch from '../../ui/UiSearch.vue'
import UiShowMore from '../../ui/UiShowMore.vue'
import { useTask } from '../../ui/use-task'

const PAGE = 100

/** With a name, only that preset starts ticked. */
const { name } = defineProps<{ name?: string }>()

const { close } = useDialog()
const documents = useDocuments()
const library = useLibrary()
const { run, isBusy, failure } = useTask()
const report = shallowRef<MigrationReport>()
const filter = ref('')
const ticks = reactive(new Map<string, boolean>())

const rows = computed(() => report.value?.presets.filter(({ status }) => status !== 'unchanged') ?? [])
const limit = ref(PAGE)
const shown = computed(() => rows.value.filter((row) => isWanted(row.name)))
const ready = computed(() => shown.value.filter(({ status }) => status === 'changed').map((row) => row.name))
const isTicked = (preset: string): boolean => ticks.get(preset) ?? (name === undefined || preset === name)
/** What the filter hides is not migrated, ticked or not. */
const chosen = computed(() => ready.value.filter(isTicked))

function isWanted(preset: string): boolean {
  const texts = [preset, documents.titleOf(preset), ...(documents.cardOf(preset)?.labels ?? [])]
  return texts.some((text) => text.toLowerCase().includes(filter.value.trim().toLowerCase()))
}

void run(async () => (report.value = await api.migrate({ dryRun: true })))

async function migrate(): Promise<void> {
  const result = await run(() => api.migrate({ names: chosen.value, dryRun: false }))
  if (!result) return
  const failed = result.presets.filter(({ error }) => error)
  const count = result.presets.filter(({ status }) => status === 'changed').length
  if (failed.length === 0) close()
  else report.value = { ...result, presets: failed }
  await library.announce(`Upgraded ${countOf(count, 'preset')} to save version ${result.version}.`, result)
}
</script>

<template>
  <UiDialog
    title="Migrate older presets"
    description="Upgrades each payload and its last capture alike. You can undo it."
    size="large"
    :busy="isBusy && report !== undefined"
    @submit="migrate"
  >
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <div v-if="rows.length > 1" class="row">
      <UiSearch v-model="filter" label="Filter by name or label" @keydown.enter.prevent />
    </div>
    <table v-if="rows.length > 0" class="table wrapping">
      <thead>
        <tr>
          <th class="preset">
            <UiCheckbox
              :model-value="ready.length > 0 && ready.every(isTicked)"
              :disabled="ready.length === 0"
              @update:model-value="ready.forEach((preset) => ticks.set(preset, $event))"
              >{{ filter ? 'All that match' : 'All presets' }}</UiCheckbox
            >
          </th>
          <th class="version">Version</th>
          <th>Changes</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in shown.slice(0, limit)" :key="row.name">
          <td>
            <UiCheckbox
              :model-value="row.status === 'changed' && isTicked(row.name)"
              :disabled="row.status !== 'changed'"
              :hint="row.name"
              @update:model-value="ticks.set(row.name, $event)"
              >{{ truncate(documents.titleOf(row.name)) }}</UiCheckbox
            >
          </td>
          <td>{{ row.from }}{{ row.status === 'changed' ? ` → ${report?.version}` : '' }}</td>
          <td v-if="row.error"><UiBadge tone="danger">Cannot migrate</UiBadge> {{ row.error.message }}</td>
          <td v-else-if="row.status === 'skipped'"><UiBadge>Locked</UiBadge> It stays as it is.</td>
          <td v-else>
            <p v-for="({ step, count }, index) in row.changes" :key="index">
              {{ step }} <span v-if="count > 1" class="muted">({{ countOf(count, 'place') }})</span>
            </p>
            <p v-if="row.changes.length === 0" class="muted">Only the version number.</p>
          </td>
        </tr>
        <tr v-if="shown.length === 0">
          <td colspan="3" class="muted">No older preset matches.</td>
        </tr>
      </tbody>
    </table>
    <UiEmpty v-else-if="report" :icon="CircleCheck" title="There is nothing to migrate">
      {{
        report.version === undefined
          ? 'The project settings do not say where a save states its version.'
          : `No preset is older than save version ${report.version}.`
      }}
    </UiEmpty>
    <UiEmpty v-else-if="!failure" title="Looking for older presets…" />
    <UiShowMore v-model="limit" :total="shown.length" :step="PAGE" />
    <template #footer>
      <div class="grow"><ProgressLine class="muted small" /></div>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="isBusy" :disabled="chosen.length === 0">
        Migrate {{ chosen.length > 0 ? countOf(chosen.length, 'preset') : '' }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.preset {
  width: 28%;
}
.version {
  width: 88px;
}
</style>
