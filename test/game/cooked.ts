import { expect } from 'vitest'
import type { TestProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'

/** Cooks with the real command line, and returns the folder. */
export async function cooked(project: TestProject) {
  const folder = scratchFolder()
  expect(await project.run('cook', '--out', folder)).toMatchObject({ status: 0 })
  return folder
}
