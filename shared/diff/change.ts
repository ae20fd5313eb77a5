/** One difference between two saves, in the game's words. */
export interface Change {
  kind: 'added' | 'removed' | 'changed'
  /** The whole change as a line, such as "Head: Iron Sallet → Ashen Greathelm". */
  message: string
  /** The part of the save, such as "Equipment". */
  section: string
  /** What changed, such as "Emberfall › Item level". */
  place: string
  /** The two values in words. A side that has nothing there is absent. */
  before?: string
  after?: string
  /** A JSON Pointer into the first save; for something added, into the second. */
  path: string
  /** The same place by collection keys, as in a finding. */
  subject: string
  /** State that the project says must not be empty is now empty or gone. */
  lost?: true
}
