import type { Agent } from '../harness/agent.ts'
import { ANALYST, idIn, LEAD, METRICS, Shop } from '../harness/team.ts'
import { type Scene, scripted, UNCHANGED } from './scene.ts'

const PROJECT = {
  title: 'March GMV report',
  goal: "Report the shop's gross merchandise value (GMV) for March.",
  doneWhen: 'Cancelled and refunded orders are left out\nA CSV gives GMV by channel',
  lead: LEAD,
}
const PAID = `awk -F, '$4 == "paid"`
const BY_CHANNEL = `${PAID} { sum[$3] += $5 } END { print "channel,gmv"; for (c in sum) printf "%s,%.2f\\n", c, sum[c] }' orders.csv > gmv.csv`
const TOTAL = `${PAID} { sum += $5 } END { printf "%.2f", sum }' orders.csv`

/** Plays the analyst, who also offers what the Work taught to another Home. Returns the finding. */
async function analyse(worker: Agent): Promise<string> {
  await worker.bash(BY_CHANNEL)
  const finding = `GMV for March is **${(await worker.bash(TOTAL)).trim()}**.`
  await worker.call('memory', { action: 'search', query: 'GMV' })
  await worker.call('memory_change', {
    action: 'propose',
    home: METRICS,
    kind: 'knowledge',
    title: 'GMV counts paid orders only',
    body: 'Keep only the rows of `orders.csv` whose status is `paid`. Cancelled and refunded orders keep their amount, so a plain sum is too high.',
  })
  await worker.call('team_work', { action: 'deliver', body: scripted(finding), files: ['gmv.csv'] })
  await worker.reply(scripted('Delivered.'))
  return finding
}

function submit(lead: Agent, summary: string): Promise<string> {
  const assessments = [
    'Only orders with the status "paid" are summed.',
    'gmv.csv has one row for each channel.',
  ]
  return lead.call('team_project', { action: 'submit', summary, assessments })
}

/** The sample team's Project, which waits for acceptance, and a lesson proposed on the way. */
export const projectScene: Scene = async (dsh) => {
  const shop = await Shop.create(dsh)
  const { id } = await dsh.api<{ id: string }>('/team/projects', { body: PROJECT })
  const lead = await dsh.nextSession(({ text }) => text.includes(id))
  const work = { to: ANALYST, goal: 'Sum GMV by channel', criteria: 'A CSV, from paid orders only' }
  const workId = idIn(await lead.call('team_work', { action: 'dispatch', ...work }), 'w')
  await lead.reply(scripted('The analyst is on it.'))
  const finding = await analyse(await shop.workerOf(workId))
  await submit(lead, scripted(finding))
  await shop.decision('project-claim')
  return (agent, { newText }) =>
    agent.id === lead.id && newText.includes(`Project ${id} back for rework`)
      ? submit(lead, `${UNCHANGED} ${finding}`)
      : undefined
}
