/** How a project in a git work tree stands. */
export interface VcsStatus {
  /** This clone would merge presets line by line, and this program can change that. */
  needsSetup: boolean
  /** The presets whose files differ from the last commit. */
  uncommitted: { name: string; change: 'added' | 'changed' }[]
  /** The presets that git waits for in a merge, resolved or not. */
  unmerged: string[]
}

/** A revision to choose from. */
export interface RevisionChoice {
  revision: string
  /** The subject of its commit. */
  subject: string
}
