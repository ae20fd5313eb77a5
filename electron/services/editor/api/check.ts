import type { Handlers } from '#shared/api/call'
import type { checkCalls } from '#shared/api/check'
import { readCheckBaseline, readVerifyBaseline } from '../../check/baseline'
import { checkProject } from '../../check/check'
import { stripPreset } from '../../check/strip-preset'
import { UnsavedChecker } from '../../check/unsaved-checker'
import { cook } from '../../cook/cook'
import { selectFrom } from '../../cook/release'
import { exportTranslations } from '../../cook/translations/export'
import { importTranslations } from '../../cook/translations/import'
import { presetNames } from '../../library/read'
import { resolveTyped } from '../../storage/files/typed-path'
import type { Session } from '../session'

export function checkHandlers(session: Session): Handlers<typeof checkCalls> {
  /** Stopping a checker abandons its checks, so it first finishes those that it has. */
  let checking: { checker: UnsavedChecker; idle: Promise<unknown> } | undefined
  session.whileProjectOpen(() => () => {
    const old = checking
    checking = undefined
    return old?.idle.then(() => old.checker.stop())
  })

  return {
    checkUnsaved({ payload, ...card }) {
      const payloadText = session.payloadInView.update(payload)
      if (payloadText === undefined) return null
      checking ??= { checker: new UnsavedChecker(session.project), idle: Promise.resolve() }
      const findings = checking.checker.check({ ...card, payloadText })
      checking.idle = Promise.allSettled([checking.idle, findings]).then(() => undefined)
      return findings
    },
    checkLibrary: ({ names }) =>
      session.withProgress('Checking the library', async (onProgress) => {
        const { project } = session
        if (presetNames(project).length === 0) return []
        return (await checkProject(project, { names, withProject: true, inBackground: true, onProgress }))
          .findings
      }),
    stripPreset: ({ name }) => stripPreset(session.project, name),
    readCheckBaseline: ({ path }) => readCheckBaseline(session.project, path),
    readVerifyBaseline: ({ path }) => readVerifyBaseline(session.project, path),
    selectPresets: ({ where }) => selectFrom(session.project, where),
    exportTranslations: ({ out, ...options }) =>
      exportTranslations(session.project, { ...options, out: resolveTyped(session.project.root, out) }),
    importTranslations: ({ file, ...options }) =>
      importTranslations(session.project, { ...options, file: resolveTyped(session.project.root, file) }),
    cook: ({ out, ...options }) =>
      session.withProgress(options.dryRun ? 'Checking the release' : 'Cooking', (onProgress) => {
        const { project } = session
        return cook(project, {
          ...options,
          out: resolveTyped(project.root, out),
          inBackground: true,
          onProgress,
        })
      }),
  }
}
