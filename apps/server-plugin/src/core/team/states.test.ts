import { WorkbenchError } from '@workbench/shared/errors'
import { PROJECT_STATES, type StateTable, WORK_STATES, WORK_STATUSES } from '@workbench/shared/team'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { PERSON } from '../testing/setup.ts'
import { submitClaim, withdrawClaim } from './projects/claims.ts'
import { createProject } from './projects/ops.ts'
import { projectRow } from './projects/records.ts'
import { countOf } from './records.ts'
import { awakeIn } from './spending/limits.ts'
import { ANALYST, LEAD, testShop } from './testing/shop.ts'
import { cancelWork, deliverWork, startWork, waitOn } from './work/ops.ts'
import { isBlocked, isFinished, type WorkRow } from './work/records.ts'

/** The events of `events` that the table takes in turn, from its first state. */
function taken<State extends string, Event extends string>(
  table: StateTable<State, Event>,
  events: Event[],
): Event[] {
  let state = Object.keys(table)[0] as State
  return events.filter((event) => {
    const next = table[state][event]
    state = next ?? state
    return next !== undefined
  })
}

test('Work ends once, and is delivered only after it was taken or stalled', async () => {
  const event = fc.constantFrom('accept', 'stall', 'retry', 'deliver', 'cancel')
  await fc.assert(
    fc.property(fc.array(event, { maxLength: 30 }), (events) => {
      const history = taken(WORK_STATES, events).join(' ')
      expect(history).not.toMatch(/(deliver|cancel) ./)
      expect(history).not.toMatch(/(^|retry )deliver|accept accept/)
    }),
    { seed: 6 },
  )
})

test('a Project is accepted once, straight after a claim, and changes only while open', async () => {
  const event = fc.constantFrom('change', 'submit', 'rework', 'accept')
  await fc.assert(
    fc.property(fc.array(event, { maxLength: 30 }), (events) => {
      const history = `${taken(PROJECT_STATES, events).join(' ')} `.trimStart()
      expect(history).toMatch(/^(change |submit rework )*(submit (accept )?)?$/)
    }),
    { seed: 6 },
  )
})

const STEPS = [
  'dispatch',
  'dispatch',
  'after',
  'wait',
  'deliver',
  'deliver',
  'end',
  'cancel',
  'retry',
  'restart',
  'submit',
  'withdraw',
  'accept',
] as const

test('whatever agents, the person and crashes do, the records stay true', { timeout: 60_000 }, async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(), fc.nat()), {
    minLength: 25,
    maxLength: 40,
  })
  await fc.assert(
    fc.asyncProperty(steps, async (plan) => {
      const shop = await testShop({
        team: { limits: { home: { running: 2, wakeups: 999 }, project: { wakeups: 999 } } },
      })
      const lead = await shop.chat(LEAD)
      const project = createProject(shop.team, lead, { title: 'P', goal: 'G', doneWhen: 'D' }).id
      const ids = [await shop.dispatch(lead, 'First')]
      const ended = new Map<string, WorkRow>()
      for (const [index, [step, a, b]] of plan.entries()) {
        const [id, other] = [ids[a % ids.length]!, ids[b % ids.length]!]
        const worker = shop.workerOf(id)
        const actions = {
          dispatch: async () => ids.push(await shop.dispatch(lead, `Work ${index}`, { project })),
          after: async () => ids.push(await shop.dispatch(lead, `Work ${index}`, { project, after: [id] })),
          wait: () => waitOn(shop.team, lead, id, [other]),
          deliver: () => worker && deliverWork(shop.team, worker, { id, body: `Result ${index}`, files: [] }),
          end: () => worker && shop.endTurn(worker),
          cancel: () => cancelWork(shop.team, lead, id, 'No'),
          retry: () => startWork(shop.team, PERSON, id),
          restart: () => shop.restart(),
          submit: () =>
            submitClaim(shop.team, lead, {
              id: project,
              summary: 'S',
              body: '',
              assessments: ['Y'],
              files: [],
            }),
          withdraw: () => withdrawClaim(shop.team, lead, project, 'No'),
          accept: () =>
            shop.open().some(({ kind }) => kind === 'project-claim') &&
            shop.answer('project-claim', 'accept'),
        }
        try {
          await actions[step]()
        } catch (error) {
          if (!(error instanceof WorkbenchError)) throw error
        }
        await shop.settle()

        const rows = ids.map(shop.work)
        const heard = [...lead.heard.values()].join()
        for (const work of rows) {
          expect(work).toEqual(ended.get(work.id) ?? work)
          if (isFinished(work)) ended.set(work.id, work)
          expect(work.result !== null).toBe(work.status === 'completed')
          expect(heard.split(`${work.id} was delivered`)).toHaveLength(work.result ? 2 : 1)
          // Nothing is forgotten: unfinished Work runs, waits on something, or is before the person.
          if (work.status === 'accepted')
            expect(
              shop.workerOf(work.id).running ||
                isBlocked(shop.team, work) ||
                awakeIn(shop.team, ANALYST) === 2,
            ).toBe(true)
          if (work.status === 'open')
            expect(isBlocked(shop.team, work) || awakeIn(shop.team, ANALYST) === 2).toBe(true)
        }
        const unfinished = rows.filter((work) => !isFinished(work))
        expect(unfinished.length === 0 || unfinished.some((work) => !isBlocked(shop.team, work))).toBe(true)
        for (const status of WORK_STATUSES)
          expect(countOf(shop.team, `work ${status}`)).toBe(
            rows.filter((work) => work.status === status).length,
          )
        expect(shop.open().filter(({ kind }) => kind === 'work-stalled')).toHaveLength(
          countOf(shop.team, 'work stalled'),
        )
        expect(shop.titled('Work').filter(({ running }) => running).length).toBeLessThanOrEqual(2)
        if (projectRow(shop.team, project)!.status !== 'open') expect(unfinished).toEqual([])
        expect([...shop.workbench.problems]).toEqual([])
      }
    }),
    { seed: 6, numRuns: 15 },
  )
})
