import type { ViewTab, Widget } from '#shared/formats/project/views'
import { BookOpen, FolderTree, ListChecks, Map, SlidersHorizontal, Swords, Table } from '@lucide/vue'
import type { Component } from 'vue'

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

export function tabIcon({ widgets }: ViewTab): Component {
  return widgets.map(({ type }) => ICONS[type]).find(Boolean) ?? SlidersHorizontal
}
