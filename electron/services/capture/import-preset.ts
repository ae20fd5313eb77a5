import { unlessFailing } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { editCardText, parseCard, UNLINKED, type Card } from '#shared/formats/preset/card'
import { CARD_FILE, FORM_FILE, PAYLOAD_FILE } from '#shared/formats/preset/files'
import { isNameTaken } from '#shared/formats/preset/name'
import { storedFormText } from '#shared/formats/saves/stored-form'
import { JsonDocument } from '#shared/json/document'
import type { StrippedPlace } from '#shared/strip/report'
import { Rewriter } from '#shared/strip/rewriter'
import { SecretSearch } from '#shared/strip/secrets'
import { Selection } from '#shared/strip/selection'
import { identityOf } from '#shared/strip/strip'
import { toIcon } from '../library/icon'
import { lockDigestOf } from '../library/lock-digest'
import type { Project } from '../project/project'
import type { SentPreset } from '../sources/import/sent-preset'
import { rememberedStripRules, stripSave } from './strip-save'

export interface AdmittedPreset {
  /** By their name in the preset's folder. */
  files: Map<string, string | Uint8Array>
  aliases: string[]
  stripped: StrippedPlace[]
  notes: string[]
}

/**
 * The files of a sent preset once it has passed the gate. It gets no merge base: nothing tells its hand edits from
 * the game's own data. `taken` are the names and aliases that it must not answer to.
 */
export function admitPreset(
  project: Project,
  sent: SentPreset,
  { name, alsoStrip, taken }: { name: string; alsoStrip: readonly string[]; taken: readonly string[] },
): AdmittedPreset {
  const sentCard = parseCard(sent.cardText)
  const optional = [...new Set([...rememberedStripRules(project, sentCard), ...alsoStrip])]
  const { payload, report } = stripSave(project, sent.save, { optional })
  const isClean = report.length === 0
  const payloadText = isClean ? sent.save.text : payload.text
  const cardText = isClean ? sent.cardText : cardWithoutIdentity(project, sent, optional)

  const card = parseCard(cardText)
  const aliases = card.aliases?.filter((alias) => !isNameTaken(alias, [...taken, name])) ?? []
  const lostAliases = card.aliases?.filter((alias) => !aliases.includes(alias)) ?? []
  const icon = unlessFailing(() => sent.icon && toIcon(sent.icon))
  const iconFile = icon && `icon.${icon.extension}`
  const isTwin = isNameTaken(sent.name, taken)
  // It would stand in the shipping menu beside the preset that it was probably made from.
  const leavesMenu = isTwin && card.availability === 'Available'
  const editedCard = editCardText(cardText, {
    ...UNLINKED,
    icon: iconFile ?? null,
    ...(leavesMenu && { availability: 'DevOnly' }),
    ...(lostAliases.length > 0 && { aliases: aliases.length > 0 ? aliases : null }),
    ...(alsoStrip.length > 0 && { strip: optional }),
    ...(!isClean && { lockDigest: movedDigest(sentCard, sent.save.text, payloadText) }),
  })

  const files = new Map<string, string | Uint8Array>([
    [CARD_FILE, editedCard],
    [PAYLOAD_FILE, payloadText],
  ])
  if (sent.save.form) files.set(FORM_FILE, storedFormText(sent.save.form))
  if (iconFile) files.set(iconFile, icon.bytes)
  const notes = [
    ...(isTwin ? [`The name ${sent.name} is taken${leavesMenu ? ', so this one is dev only' : ''}.`] : []),
    ...(lostAliases.length > 0 ? [`It no longer answers to ${listOf(lostAliases)}, which is taken.`] : []),
    ...(card.icon && !icon ? ['Its icon is missing or damaged, and was left out.'] : []),
  ]
  return { files, aliases, stripped: report, notes }
}

/** Whoever sent it may have pasted an id from the save into the notes. */
function cardWithoutIdentity({ game }: Project, sent: SentPreset, optional: readonly string[]): string {
  const { secrets, numbers } = identityOf([JsonDocument.parse(sent.save.text)], game, { optional })
  const rewriter = new Rewriter(new SecretSearch(secrets), numbers)
  return rewriter.textOf(JsonDocument.parse(sent.cardText), Selection.of([]))
}

/** A lock follows its payload through stripping. One that was broken on the way stays broken, so that check says so. */
function movedDigest({ lockDigest }: Card, sentText: string, strippedText: string): string | undefined {
  return lockDigest === lockDigestOf(sentText) ? lockDigestOf(strippedText) : lockDigest
}
