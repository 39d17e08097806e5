import { addEdit, freeze } from '../../../apps/server-plugin/src/core/polish/edits/records.ts'
import { saveSession } from '../../../apps/server-plugin/src/core/polish/records.ts'
import { saveUnit, type Unit } from '../../../apps/server-plugin/src/core/polish/units.ts'
import type { Grower } from './grower.ts'
import { bodyFor, pathFor, titleFor } from './words.ts'

const UNITS_PER_SESSION = 10

function addUnit({ core: { ledger } }: Grower, polishId: string, number: number, n: number): void {
  const status = n % 9 === 4 ? 'blocked' : n % 9 === 7 ? 'withdrawn' : 'applied'
  const [route, file] = [`/page-${n % 6}`, pathFor(n)]
  const place = {
    route,
    selector: `main > .card-${n % 12}`,
    component: 'Card',
    text: titleFor(n),
    size: '320x180',
  }
  const unit: Unit = {
    polishId,
    id: `unit-${number}`,
    number,
    status,
    statement: titleFor(n),
    said: bodyFor(n),
    route,
    places: [{ ...place, file, line: 1 + (n % 80), exact: true, usedAt: '' }],
    frameIds: [],
    annotationIds: [],
    clipId: '',
    problems: [],
    note: status === 'blocked' ? 'This needs a change on the server.' : '',
    guess: '',
    question: '',
    answers: [],
    owed: null,
    mode: 'smart',
    agentId: null,
    reminded: false,
    breakage: null,
  }
  saveUnit(ledger, unit)
  if (status !== 'applied') return
  const sized = (size: number): string | null => freeze(ledger, `export const gap = ${size % 50}\n`)
  const edit = { agent_id: `session-past-${polishId}`, unit: number, path: file, state: 'made' } as const
  addEdit(ledger, polishId, { ...edit, before: sized(n), after: sized(n + 1) })
}

/** Ended sessions: a fifth of `units` short ones, and the newest with `units` units. */
export function growPolish(grower: Grower, units: number, workspace: string) {
  const count = Math.ceil(units / 5)
  const ids = grower.make(count, (n) => {
    const id = `polish-past-${n}`
    saveSession(grower.core.ledger, {
      id,
      workspace,
      phase: 'ended',
      mode: 'smart',
      startedAt: grower.now,
      activeAt: grower.now,
      agentIds: [`session-past-${id}`],
      briefed: [],
      app: { url: `http://localhost:${3000 + (n % 5)}` },
      ownOrigin: false,
      publicUrl: null,
      port: null,
      wanted: false,
      failure: null,
      log: null,
      branch: `polish/${n}`,
      brief: '',
      lessons: [],
      bytes: 0,
      outcome: { commit: null, uncommitted: [], residual: `- ${titleFor(n)}` },
    })
    for (let number = 1; number <= (n === count - 1 ? units : UNITS_PER_SESSION); number++)
      addUnit(grower, id, number, n * UNITS_PER_SESSION + number)
    return id
  })
  return { polishId: ids.at(-1)! }
}
