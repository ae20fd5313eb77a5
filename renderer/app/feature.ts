import type { Finding } from '#shared/findings/finding'
import type { GameModel } from '#shared/formats/project/game-model'
import type { Path } from '#shared/json/pointer'
import type { Component } from 'vue'
import type { OpenPreset } from '../stores/open-preset'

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
  enabled?: () => boolean
  run: () => unknown
}

export interface PresetTab {
  id: string
  title: string
  icon?: Component
  order: number
  load: () => Promise<{ default: Component }>
  props?: Record<string, unknown>
  /** It can do without a parsed payload. Other tabs are mounted only while there is one. */
  worksOnText?: boolean
  /** Whether it can show this place in the payload. `reveal` goes to the first tab that can. */
  shows?: (path: Path, preset: OpenPreset) => boolean
}

export interface FindingAction {
  title: string
  run: () => unknown
}

/** What a folder under features/ adds to the frame. */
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
