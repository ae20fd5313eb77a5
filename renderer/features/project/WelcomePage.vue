<script setup lang="ts">
import { ArrowRight, Folder, X } from '@lucide/vue'
import { useAsyncState } from '@vueuse/core'
import { api } from '../../host/api'
import { useCommands } from '../../stores/commands'
import { useDocuments } from '../../stores/documents'
import logo from '../../ui/logo.svg'
import { describeShortcut } from '../../ui/shortcuts'
import UiIconButton from '../../ui/UiIconButton.vue'

const commands = useCommands()
const documents = useDocuments()
const {
  state: recent,
  isReady,
  execute: reload,
} = useAsyncState(() => api.listRecentProjects(), [], { resetOnExecute: false })

async function forget(folder: string): Promise<void> {
  await api.forgetRecentProject({ folder })
  await reload()
}
</script>

<template>
  <main class="welcome">
    <div class="content">
      <header class="row">
        <img :src="logo" alt="" width="52" height="52" />
        <div>
          <h1>Preset Studio</h1>
          <p class="muted">Capture a character from your game, edit it safely, and cook it for a build.</p>
        </div>
      </header>
      <section class="stack" aria-labelledby="start">
        <h2 id="start" class="section-title">Start</h2>
        <div>
          <button
            v-for="command in commands.placedIn('welcome')"
            :key="command.id"
            type="button"
            class="entry row"
            @click="commands.run(command.id)"
          >
            <component :is="command.icon" :size="16" class="muted" />
            <span class="grow">{{ command.title }}</span>
            <kbd>{{ describeShortcut(command.shortcut) }}</kbd>
          </button>
        </div>
        <button type="button" class="sample" @click="commands.run('project.sample')">
          <strong class="row">Try the sample <ArrowRight :size="14" /></strong>
          Your own copy of a finished project, with a small game to capture from.
        </button>
      </section>
      <section class="stack" aria-labelledby="recent">
        <h2 id="recent" class="section-title">Recent</h2>
        <ul v-if="recent.length > 0">
          <li v-for="{ root, name } in recent" :key="root" class="row">
            <button
              type="button"
              class="entry row grow"
              :data-tooltip="root"
              @click="documents.openProject(root)"
            >
              <Folder :size="16" class="muted" />
              <span class="grow">
                <span class="line truncate">{{ name }}</span>
                <span class="line truncate muted small">{{ root }}</span>
              </span>
            </button>
            <UiIconButton :icon="X" small :label="`Remove ${name} from this list`" @click="forget(root)" />
          </li>
        </ul>
        <p v-else-if="isReady" class="muted">The projects that you open will be listed here.</p>
      </section>
    </div>
  </main>
</template>

<style scoped>
.welcome {
  display: flex;
  height: 100%;
  padding: var(--space-6);
  overflow-y: auto;
  background: radial-gradient(900px 420px at 50% 0, var(--accent-soft), transparent);
}
.content {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 44px 56px;
  width: 740px;
  margin: auto;
  padding-bottom: 6vh;
}
header {
  grid-column: 1 / -1;
  gap: var(--space-4);
}
h1 {
  font-size: 24px;
  letter-spacing: -0.02em;
  line-height: 1.25;
}
.entry {
  gap: var(--space-3);
  width: 100%;
  margin-left: -10px;
  padding: var(--space-2) 10px;
  border-radius: var(--radius);
}
.entry:hover {
  background: var(--hover);
}
.line {
  display: block;
}
.sample {
  padding: var(--space-3) var(--space-4);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-large);
  background: var(--surface);
  color: var(--text-muted);
}
.sample:hover {
  border-color: var(--accent-text);
}
.sample strong {
  color: var(--accent-text);
}
</style>
