// Each open tab holds a lock named after its number, which the browser releases however the tab ends.

const PREFIX = 'tab '

function takeNumber(from: number): Promise<number> {
  return new Promise((resolve) => {
    void navigator.locks.request(PREFIX + from, { ifAvailable: true }, (lock) =>
      lock ? new Promise(() => resolve(from)) : resolve(takeNumber(from + 1)),
    )
  })
}

/** The lowest number that no other open tab had. */
export const ownTab = takeNumber(0)

export async function openTabs(): Promise<number[]> {
  const { held = [] } = await navigator.locks.query()
  return held.flatMap(({ name }) => (name?.startsWith(PREFIX) ? Number(name.slice(PREFIX.length)) : []))
}
