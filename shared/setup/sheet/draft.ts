import { camelCase, freeName, singular } from '../../base/wording'
import type { CollectionSettings } from '../../formats/project/collections'
import { GameModel, type GameDefinition } from '../../formats/project/game-model'
import type { GameRule } from '../../formats/project/rules'
import type { ProjectSettings } from '../../formats/project/settings'
import type { Widget } from '../../formats/project/views'
import { ANY } from '../../json/pattern'
import { fromPointer, toPointer } from '../../json/pointer'
import type { JsonScalar } from '../../json/value'
import { Payload } from '../../payload/payload'
import { Place } from '../infer/survey'
import { wordsOf } from '../infer/words'
import { findLists, type List } from './lists'
import { isStorage, ownerTitle, storageTitle } from './owners'
import { subjectOf } from './vocabulary'

/** More saves than this add time, but no evidence. */
const MOST_SURVEYED = 40

/** A project's settings as a proposal grows, with the evidence for it. What the project already says stays. */
export class Draft {
  readonly settings: ProjectSettings
  /** The project before the proposal. */
  readonly game: GameModel
  readonly samples: Payload[]
  readonly root: Place
  readonly lists: List[]
  /** The rules that were inferred, and that the saves may yet contradict. */
  readonly guessed = new Set<GameRule>()
  /** The lists that a proposed widget shows. */
  readonly shown = new Set<List>()
  readonly notes: string[] = []
  private readonly owned: List[] = []

  /** `texts` are saves without their identity. */
  constructor(
    definition: GameDefinition,
    readonly texts: readonly string[],
  ) {
    this.game = new GameModel(definition)
    this.settings = JSON.parse(JSON.stringify(definition.settings)) as ProjectSettings
    this.samples = texts.slice(0, MOST_SURVEYED).map((text) => Payload.read(text, this.game))
    this.root = new Place(
      this.samples.map(({ view }) => view),
      { ignoreCase: this.game.ignoreCase },
    )
    this.lists = findLists(this.root, this.samples)
  }

  fold(text: unknown): string {
    return this.game.ignoreCase ? String(text).toLowerCase() : String(text)
  }

  listAt(path: string): List | undefined {
    return [...this.lists, ...this.owned].find((list) => this.fold(list.path) === this.fold(path))
  }

  /** The plain fields that occur once in a save, or once for each owner that has been split off. */
  get singleFields(): { path: string; values: JsonScalar[] }[] {
    const owners = this.owned.flatMap(({ owner }) =>
      owner?.general.outer ? { outer: owner.general.outer.path, key: owner.row.key } : [],
    )
    const paths = this.root.all().flatMap(({ isLeaf, repeater, pattern }) => {
      if (!isLeaf || repeater?.repeater) return []
      if (!repeater) return pattern
      const own = owners.filter(({ outer }) => outer === repeater.pattern)
      return own.map(({ key }) => toPointer(fromPointer(pattern).map((step) => (step === ANY ? key : step))))
    })
    return [...new Set(paths)].map((path) => ({
      path,
      values: this.samples
        .flatMap((sample) => sample.select(path))
        .flatMap(({ value }) => (value ?? []) as JsonScalar),
    }))
  }

  splitByOwner(list: List): List[] {
    const lists = list.byOwner()
    this.owned.push(...lists)
    return lists
  }

  nameOf({ path }: List): string | undefined {
    const { collections } = this.settings
    return Object.keys(collections).find((name) => this.fold(collections[name]?.path) === this.fold(path))
  }

  collectionOf(list: List): CollectionSettings | undefined {
    return this.settings.collections[this.nameOf(list) ?? '']
  }

  /** Makes the list a collection, gives it those of `defaults` that it lacks, and returns its name. */
  collect(list: List, defaults: Partial<CollectionSettings> = {}): string {
    const name = this.nameOf(list) ?? this.addCollection(list)
    const collection = this.settings.collections[name] as CollectionSettings
    for (const [key, value] of Object.entries(defaults)) if (value !== undefined) collection[key] ??= value
    const words = list.title.toLowerCase().split(' ')
    collection.noun ??= [...words.slice(0, -1), singular(words.at(-1) || 'entry')].join(' ')
    return name
  }

  /** Adds a rule, unless the project has one on the same thing. */
  addRule(rule: GameRule): boolean {
    if (this.settings.rules.some((other) => this.subjectOfRule(other) === this.subjectOfRule(rule)))
      return false
    this.settings.rules.push(rule)
    this.guessed.add(rule)
    return true
  }

  removeRule(rule: GameRule): void {
    this.settings.rules = this.settings.rules.filter((other) => other !== rule)
  }

  get widgets(): Widget[] {
    return this.settings.views.tabs.flatMap(({ widgets }) => widgets)
  }

  removeWidgets(isUnwanted: (widget: Widget) => boolean): void {
    const { views } = this.settings
    views.tabs = views.tabs.flatMap((tab) => {
      const widgets = tab.widgets.filter((widget) => !isUnwanted(widget))
      return widgets.length > 0 || tab.widgets.length === 0 ? { ...tab, widgets } : []
    })
  }

  addWidget(title: string, widget: Widget): void {
    const { tabs } = this.settings.views
    const tab = tabs.find((other) => other.title === title)
    if (tab) tab.widgets.push(widget)
    else tabs.push({ title, widgets: [widget] })
  }

  private addCollection(list: List): string {
    const { collections } = this.settings
    const owner = list.owner ? (isStorage(list) ? storageTitle(list) : ownerTitle(list)) : ''
    const words =
      `${owner} ${list.members ? list.title : subjectOf(list.path)}`.toLowerCase().match(/[\p{L}\d]+/gu) ?? []
    const short = camelCase(words) || 'entries'
    const long = camelCase(fromPointer(list.path).flatMap(wordsOf)) || short
    const name = freeName(Object.hasOwn(collections, short) ? long : short, Object.keys(collections))
    const general = list.owner && this.collectionOf(list.owner.general)
    // The first collection that matches a path counts, so an owner's own goes before the one of all owners.
    this.settings.collections = general
      ? { [name]: { ...general, path: list.path }, ...collections }
      : { ...collections, [name]: { path: list.path, members: list.members } }
    return name
  }

  private subjectOfRule({ type, collection, path, paths, keys, field }: GameRule): string {
    const subject = path ?? collection ?? paths
    return this.fold(JSON.stringify([type, subject, keys ?? false, field]))
  }
}
