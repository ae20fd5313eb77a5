import type { GameModel } from '#shared/formats/project/game-model'
import { landingOf } from '#shared/views/widgets/locate'
import { Braces, ListTree } from '@lucide/vue'
import { defineFeature, type PresetTab } from '../../app/feature'
import { tabIcon } from './tab-icon'

function tabs(game: GameModel): PresetTab[] {
  const views = game.settings.views.tabs.map((tab, index): PresetTab => ({
    id: `view:${index}`,
    title: tab.title,
    icon: tabIcon(tab),
    order: 10 + index / 100,
    load: () => import('./ViewTab.vue'),
    props: { tab },
    shows: (path, { payload }) => payload !== undefined && landingOf(payload, path)?.tab === index,
  }))
  return [
    ...views,
    {
      id: 'form',
      title: 'Form',
      icon: ListTree,
      order: 80,
      load: () => import('./form/FormTab.vue'),
      shows: () => true,
    },
    {
      id: 'json',
      title: 'JSON',
      icon: Braces,
      order: 90,
      load: () => import('./json/JsonTab.vue'),
      worksOnText: true,
      shows: () => true,
    },
  ]
}

export default defineFeature(() => ({ tabs }))
