import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron'
import type { NativeMenu } from '#shared/api/app'

const IS_MAC = process.platform === 'darwin'
const LINE: Item = { type: 'separator' }
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]

/** The page's commands, with the items that only Electron can provide among them. */
export function buildMenuBar(menus: NativeMenu[], run: (id: string) => void): Menu {
  const bar = menus.flatMap(({ label, groups }): Item[] => {
    const own = groups.map((group) =>
      group.map(({ id, label, shortcut, enabled }): Item => ({
        id,
        label: label.replaceAll('&', '&&'),
        enabled,
        accelerator: shortcut?.replace('Mod', 'CmdOrCtrl'),
        // Only shown: the page hears the keys itself, as it must in a browser.
        registerAccelerator: false,
        click: () => run(id),
      })),
    )
    const submenu = withSystemItems(label, own)
      .flatMap((group) => (group.length > 0 ? [LINE, ...group] : []))
      .slice(1)
    return submenu.length > 0 ? [{ label: `&${label}`, submenu }] : []
  })
  if (IS_MAC) bar.splice(-1, 0, { role: 'windowMenu' })
  return Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...bar] : bar)
}

function withSystemItems(menu: string, groups: Item[][]): Item[][] {
  const zoom: Item[] = [
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ]
  if (menu === 'File') return [...groups, [{ role: IS_MAC ? 'close' : 'quit' }]]
  // On a Mac, Select All works in a text field only through this item.
  if (menu === 'Edit')
    return [
      ...groups.slice(0, 1),
      IS_MAC ? [...CLIPBOARD, { role: 'selectAll' }] : CLIPBOARD,
      ...groups.slice(1),
    ]
  if (menu === 'View') return [...groups, zoom, app.isPackaged ? [] : [{ role: 'toggleDevTools' }]]
  return menu === 'Help' && !IS_MAC ? [...groups, [{ role: 'about' }]] : groups
}

/** Electron gives text fields no context menu of its own. */
export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate([...CLIPBOARD, LINE, { role: 'selectAll' }]).popup({ window })
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup({ window })
  })
}
