import type { GameModel } from '#shared/formats/project/game-model'
import type { ViewTab, Widget } from '#shared/formats/project/views'
import { locationOf } from '#shared/views/widgets/locate'
import {
  BookOpen,
  Braces,
  FolderTree,
  ListChecks,
  ListTree,
  Map,
  SlidersHorizontal,
  Swords,
  Table,
} from '@lucide/vue'
import { defineAsyncComponent, type Component } from 'vue'
import { defineFeature } from '../../stores/features'
import type { PresetTab } from '../../stores/open-preset'

const ICONS: Partial<Record<Widget['type'], Component>> = {
  grid: Swords,
  slots: Swords,
  sockets: Swords,
  states: ListChecks,
  list: BookOpen,
  graph: Map,
  table: Table,
  tree: FolderTree,
}

function tabIcon({ widgets }: ViewTab): Component {
  return widgets.map(({ type }) => ICONS[type]).find(Boolean) ?? SlidersHorizontal
}

function tabs(game: GameModel): PresetTab[] {
  const views = game.settings.views.tabs.map((tab, index): PresetTab => ({
    id: `view:${index}`,
    title: tab.title,
    icon: tabIcon(tab),
    order: 10 + index / 100,
    component: defineAsyncComponent(() => import('./ViewTab.vue')),
    props: { tab },
    shows: (path, { payload }) => payload !== undefined && locationOf(payload, path)?.tab === index,
  }))
  return [
    ...views,
    {
      id: 'form',
      title: 'Form',
      icon: ListTree,
      order: 80,
      component: defineAsyncComponent(() => import('./form/FormTab.vue')),
      shows: () => true,
    },
    {
      id: 'json',
      title: 'JSON',
      icon: Braces,
      order: 90,
      component: defineAsyncComponent(() => import('./json/JsonTab.vue')),
      worksOnText: true,
      shows: () => true,
    },
  ]
}

export default defineFeature(() => ({ tabs }))
