import { send } from '../channel/outbox.ts'
import { host } from '../host.ts'
import { type Mark, markOn } from '../marks.ts'
import { now, state } from '../store.ts'

/** How long the pointer must rest on an element to be pointing at it, and how long that then counts. */
const DWELL_MS = 300
const RECENT_MS = 8000
const MAX_RESTS = 6

interface Rest {
  element: Element
  from: number
  to?: number
  clicked?: boolean
  mark?: Promise<Mark>
}

let rests: Rest[] = []

function follow(event: Event): void {
  const element = event.composedPath()[0]
  if (!(element instanceof Element) || element === host) return
  const last = rests.at(-1)
  if (last?.element !== element) {
    const passedOver = last && !last.clicked && now() - last.from < DWELL_MS
    if (last) last.to = now()
    rests = [...rests.slice(-MAX_RESTS, passedOver ? -1 : undefined), { element, from: now() }]
  }
  if (event.type !== 'click') return
  // A click may take its element off the page, so the anchor is made now.
  const mark = markOn(element)
  Object.assign(rests.at(-1)!, { clicked: true, mark })
  if (state.choices?.profile === 'full')
    void mark.then(({ anchor: { t, selector } }) =>
      send('click', { type: 'click', t, element: { selector } }),
    )
}

/** Notes where the pointer rests. It runs only as the pointer crosses into an element. */
export function watchPointer(): void {
  for (const type of ['pointerover', 'click'])
    addEventListener(type, follow, { capture: true, passive: true })
}

/** What "this" can mean in words that began at `start`, oldest first. What was marked on purpose comes last. */
export function pointedAt(start: number): Promise<Mark[]> {
  const recent = rests.filter(({ to = now(), clicked }) => to >= start - (clicked ? RECENT_MS : 0))
  const marks = recent.flatMap((rest) => {
    const { element, from } = rest
    if (element.matches('html, body') || state.marks.some((mark) => mark.element === element)) return []
    return rest.mark ?? (element.isConnected ? (rest.mark = markOn(element, 'pick', [], from)) : [])
  })
  return Promise.all([...marks, ...state.marks])
}
