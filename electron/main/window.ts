import { bundlePath } from '#services/storage/install'
import { BrowserWindow, nativeTheme, screen, type Rectangle, type WebContents } from 'electron'
import { readWindowState, writeWindowState } from './window-state'

const DEFAULT_SIZE = { width: 1360, height: 860 }
/** `--bg` of renderer/ui/tokens.css, so that the window does not flash before the page paints. */
const BACKGROUNDS = { dark: '#16171b', light: '#ffffff' }
/** A page that crashes again this soon would only keep crashing. */
const CRASH_LOOP_MS = 5000

export function applyTheme(theme: unknown): void {
  nativeTheme.themeSource = theme === 'dark' || theme === 'light' ? theme : 'system'
}

export function createWindow(): BrowserWindow {
  const state = readWindowState()
  applyTheme(state?.theme)
  const window = new BrowserWindow({
    ...startingBounds(state),
    minWidth: 900,
    minHeight: 600,
    title: 'Preset Studio',
    backgroundColor: BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: {
      preload: bundlePath('preload'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  if (state?.isMaximized) window.maximize()
  window.on('close', () =>
    writeWindowState({
      ...window.getNormalBounds(),
      isMaximized: window.isMaximized(),
      theme: nativeTheme.themeSource,
    }),
  )
  confine(window.webContents)
  reloadAfterCrash(window.webContents)
  return window
}

/** The remembered place, unless its screen has since been unplugged. */
function startingBounds(remembered: Rectangle | undefined): Partial<Rectangle> {
  const { workArea } = remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay()
  const { width, height } = remembered ?? DEFAULT_SIZE
  const size = { width: Math.min(width, workArea.width), height: Math.min(height, workArea.height) }
  if (!remembered) return size
  const within = (wanted: number, start: number, slack: number): number =>
    Math.min(Math.max(wanted, start), start + slack)
  return {
    ...size,
    x: within(remembered.x, workArea.x, workArea.width - size.width),
    y: within(remembered.y, workArea.y, workArea.height - size.height),
  }
}

function confine(page: WebContents): void {
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write'
  page.session.setPermissionRequestHandler((_, permission, answer) => answer(isAllowed(permission)))
  page.session.setPermissionCheckHandler((_, permission) => isAllowed(permission))
  page.setWindowOpenHandler(() => ({ action: 'deny' }))
  page.on('will-navigate', (event, url) => url !== page.getURL() && event.preventDefault())
}

/** The fresh page finds the drafts, and brings the unsaved edits back. */
function reloadAfterCrash(page: WebContents): void {
  let crashedAt = 0
  page.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit' && Date.now() - crashedAt > CRASH_LOOP_MS)
      setImmediate(() => page.isDestroyed() || page.reload())
    crashedAt = Date.now()
  })
}
