import type { Finding } from '#shared/findings/finding'
import type { GameModel } from '#shared/formats/project/game-model'
import { defineStore } from 'pinia'
import { computed, shallowRef, type Component } from 'vue'
import type { OpenPreset, PresetTab } from './open-preset'
import { useProject } from './project'

export const MENUS = ['file', 'edit', 'preset', 'game', 'view', 'help'] as const
export type MenuId = (typeof MENUS)[number]

/** One definition feeds the palette, the shortcuts, the menus and any button. */
export interface Command {
  id: string
  /** Ends in "…" if it opens a dialog. A button drops that. */
  title: string
  /** For a button, where the title is too long. */
  shortTitle?: string
  icon?: Component
  /** As in "Mod+Shift+K", where Mod is Ctrl, or Command on a Mac. */
  shortcut?: string
  otherShortcuts?: string[]
  /** The `preset` menu is also the library's context menu. */
  menu?: MenuId
  /** Orders a menu, and commands whose tens differ get a line between them. The default is 50. */
  group?: number
  /** Where it also gets a button: the top bar, the open preset's header, or the welcome page. */
  place?: 'toolbar' | 'preset' | 'welcome'
  /** A command is off while no project is open, unless it says this or has its place on the welcome page. */
  worksWithoutProject?: boolean
  /** False takes it out of menus and palette, for a project that has no use for it. */
  applies?: () => boolean
  enabled?: () => boolean
  /** It is still at work, which its button shows. It cannot be run again meanwhile. */
  busy?: () => boolean
  run: () => unknown
}

export interface FindingAction {
  title: string
  /** Shown as a quick fix. */
  isFix?: boolean
  run: () => unknown
}

/** What a folder under features/ adds to the window. */
export interface Feature {
  commands?: Command[]
  tabs?: (game: GameModel) => PresetTab[]
  /** On the right of the status bar, while a project is open. */
  statusItems?: Component[]
  /** These two are mounted under the open preset, so they can call `useOpenPreset`. */
  presetBadges?: Component[]
  cardSections?: Component[]
  /** Buttons beside one of the open preset's findings. */
  findingActions?: (finding: Finding, preset: OpenPreset) => FindingAction[]
}

/** The default export of a features/<name>/feature.ts. `setUp` runs once, and may use stores. */
export function defineFeature(setUp: () => Feature): () => Feature {
  return setUp
}

/** What the feature folders add to the window. */
export const useFeatures = defineStore('features', () => {
  const project = useProject()
  const all = shallowRef<readonly Feature[]>([])

  const tabs = computed(() => {
    const { game } = project
    return game
      ? all.value.flatMap((feature) => feature.tabs?.(game) ?? []).sort((a, b) => a.order - b.order)
      : []
  })

  function components(
    slot: 'statusItems' | 'presetBadges' | 'cardSections',
  ): NonNullable<Feature[typeof slot]> {
    return all.value.flatMap((feature) => feature[slot] ?? [])
  }

  return { all, tabs, components }
})
