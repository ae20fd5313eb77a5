import { defineStore } from 'pinia'
import { remembered } from '../host/remembered'

export type Theme = 'system' | 'dark' | 'light'

/** How the user has arranged the window. */
export const useLayout = defineStore('layout', () => ({
  theme: remembered<Theme>('theme', 'system'),
  tab: remembered<string>('tab', 'card'),
  showsLibrary: remembered<boolean>('showsLibrary', true),
  libraryWidth: remembered<number>('libraryWidth', 260),
  showsProblems: remembered<boolean>('showsProblems', true),
  problemsHeight: remembered<number>('problemsHeight', 160),
}))
