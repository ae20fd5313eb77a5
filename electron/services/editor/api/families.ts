import type { Handlers } from '#shared/api/call'
import type { familyCalls } from '#shared/api/families'
import { StudioError } from '#shared/base/errors'
import type { VariantDifferences } from '#shared/operations/families/differences'
import { Payload } from '#shared/payload/payload'
import { createVariants } from '../../library/families/create'
import { linkPresets } from '../../library/families/link'
import { differencesFromBase } from '../../library/families/put-back'
import { updateVariants } from '../../library/families/update'
import type { Session } from '../session'

export function familyHandlers(session: Session): Handlers<typeof familyCalls> {
  const compare = ({ base, payloadText }: { base: string; payloadText: string }): VariantDifferences =>
    differencesFromBase(session.project, base, Payload.read(payloadText, session.project.game))

  return {
    createVariants: (request) => createVariants(session.project, request),
    updateVariants: (request) =>
      session.withProgress(request.dryRun ? 'Comparing' : 'Updating', (report) =>
        updateVariants(session.project, request, report),
      ),
    linkPresets: (request) => linkPresets(session.project, request),
    compareWithBase: (variant) => compare(variant).all,
    putBack({ messages, ...variant }) {
      const differences = compare(variant)
      const found = differences.all.find(
        ({ id, changes }) =>
          id === variant.id && changes.map(({ message }) => message).join() === messages.join(),
      )
      if (!found)
        throw new StudioError('file-changed', 'That place changed meanwhile, so nothing was put back.')
      const { payload, notes } = differences.putBack([found.id])
      return { payloadText: payload.text, notes }
    },
  }
}
