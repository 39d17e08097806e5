import type { UnitSummary } from '@workbench/shared/polish'
import { readEvents } from '../../lib/server-events.ts'
import { pause, state, update } from '../store.ts'
import { request, retryDelay } from './request.ts'

/** How long to stay away after the host has closed the stream to push it through a tunnel. */
const RECONNECT_MS = 1000

/** Hears that a unit has come or changed. `before` is absent for one that the page did not know. */
export type UnitListener = (unit: UnitSummary, before: UnitSummary | undefined) => void

export function putUnit(unit: UnitSummary): void {
  const known = state.units.some(({ id }) => id === unit.id)
  update({
    units: known ? state.units.map((each) => (each.id === unit.id ? unit : each)) : [...state.units, unit],
  })
}

/** Keeps the board current until the session has ended. */
export async function listen(onUnit: UnitListener): Promise<void> {
  for (let failures = 0; state.token && !state.outcome;) {
    try {
      await readEvents(await request('/stream'), ({ event, data: json }) => {
        const data = JSON.parse(json)
        if (event === 'ack') update({ online: true })
        if (event === 'agent') update({ agent: data.state })
        if (event === 'mode' && !state.outbox.some(({ type }) => type === 'mode')) update({ mode: data.mode })
        if (event === 'session_ended') update({ outcome: data.outcome, tool: null, marks: [] })
        if (event !== 'unit_status') return
        const before = state.units.find(({ id }) => id === data.id)
        putUnit(data)
        onUnit(data, before)
      })
      failures = 0
      await pause(RECONNECT_MS)
    } catch {
      update({ online: false })
      await pause(retryDelay(failures++))
    }
  }
}
