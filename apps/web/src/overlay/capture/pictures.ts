import { send } from '../channel/outbox.ts'
import { ENDPOINT } from '../channel/request.ts'
import { host } from '../host.ts'
import { type Mark, pathOf } from '../marks.ts'
import { t } from '../messages.ts'
import { currentRoute, newId, now, update } from '../store.ts'

const INK = '#e5484d'
const QUALITY = 0.75

let underWay = 0
let warned = false

/** The viewport with the marks on it, as a JPEG in a data URL. The library is fetched on first use. */
export async function drawPage(marks: Mark[]): Promise<string> {
  const paths = marks.map(pathOf)
  const library: typeof import('./screenshot-entry.ts') = await import(
    /* @vite-ignore */ `${ENDPOINT}/screenshot.js`
  )
  const canvas = await library.drawViewport(host)
  const pen = canvas.getContext('2d')!
  pen.scale(canvas.width / innerWidth, canvas.width / innerWidth)
  Object.assign(pen, { strokeStyle: INK, lineWidth: 3, lineJoin: 'round', lineCap: 'round' })
  for (const path of paths) pen.stroke(new Path2D(path))
  return canvas.toDataURL('image/jpeg', QUALITY)
}

/** Returns a frame's id at once and sends the frame when it is drawn, so that no unit waits for its picture. */
export function takePicture(marks: Mark[], afterUnits?: string[]): string {
  const kind = marks.length > 0 ? ('composite' as const) : ('gesture' as const)
  const frame = { id: newId('f'), t: now(), route: currentRoute(), kind, after_units: afterUnits }
  underWay++
  drawPage(marks)
    .then((url) => send('frame', { ...frame, jpeg_base64: url.split(',')[1]! }))
    .catch(() => {
      if (!warned) update({ notice: t('noPicture') })
      warned = true
    })
    .finally(() => underWay--)
  return frame.id
}

export function picturesTaken(): boolean {
  return underWay === 0
}
