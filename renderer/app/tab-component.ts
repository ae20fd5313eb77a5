import { defineAsyncComponent, type Component } from 'vue'
import type { PresetTab } from './feature'

const components = new WeakMap<PresetTab, Component>()

/** The same component every time, so that a tab which has loaded once shows without a blank frame. */
export function tabComponent(tab: PresetTab): Component {
  const component = components.get(tab) ?? defineAsyncComponent(tab.load)
  components.set(tab, component)
  return component
}
