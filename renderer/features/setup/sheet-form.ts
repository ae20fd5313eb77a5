import type { SheetOptions } from '#shared/setup/sheet/proposal'

/** What the user has said about the sheet so far. */
export type SheetForm = {
  [Key in 'grids' | 'picks' | 'without' | 'lists' | 'art']: NonNullable<SheetOptions[Key]>
}

export function emptySheetForm(art = ''): SheetForm {
  return { grids: {}, picks: {}, without: [], lists: [], art }
}

export function sheetRequest(form: SheetForm): SheetOptions {
  return { ...form, art: form.art.trim() || undefined, preview: true }
}
