import { GitBranchPlus, GitMerge, Link, Unlink } from '@lucide/vue'
import { defineFeature, type Command } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { createVariants, linkToBase, unlink, updateVariants } from './actions'

export default defineFeature(() => {
  const library = useLibrary()
  const selectedVariants = (): string[] => library.selection.filter((name) => library.families.linkOf(name))

  const hasFamilies = (): boolean => !library.families.isEmpty
  const commands: Command[] = [
    {
      id: 'variants.create',
      title: 'New variants…',
      icon: GitBranchPlus,
      menu: 'preset',
      group: 30,
      enabled: () => library.selection.length === 1,
      run: () => createVariants(library.selection[0] ?? ''),
    },
    {
      id: 'variants.link',
      title: 'Link to a base…',
      icon: Link,
      menu: 'preset',
      group: 32,
      enabled: () => library.selection.length > 0 && library.selection.length < library.names.length,
      run: () => linkToBase(library.selection),
    },
    {
      id: 'variants.update',
      title: 'Update all variants…',
      icon: GitMerge,
      menu: 'preset',
      group: 31,
      applies: hasFamilies,
      run: () => updateVariants(),
    },
    {
      id: 'variants.unlink',
      title: 'Unlink from the base',
      icon: Unlink,
      menu: 'preset',
      group: 33,
      applies: hasFamilies,
      enabled: () => selectedVariants().length > 0,
      run: () => unlink(selectedVariants()),
    },
  ]

  return { commands }
})
