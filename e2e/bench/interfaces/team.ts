import type { Agent } from '../../harness/agent.ts'
import { idIn, Shop } from '../../harness/team.ts'
import type { Tour } from './tour.ts'

export const teamRoutes: Tour = {
  rounds: 6,
  cases({ dsh, grown: { members } }, round) {
    const [lead, member] = members
    let id = ''
    return {
      'POST /api/team/organizations': (time) =>
        time.route({
          name: `Bench ${round}`,
          mission: 'Be timed.',
          members: [{ name: 'Lead', role: 'Lead' }],
        }),
      'POST /api/team/sample': (time) => time.route(),
      'POST /api/team/chat': (time) => time.route({ home: lead }),
      'POST /api/team/wake-policy': (time) =>
        time.route({ home: member, policy: 'scheduled', cron: '0 0 29 2 *' }),
      'POST /api/team/spending': (time) =>
        time.route({ scope: member, running: 1, wakeups: round, tokens: 0 }),
      'POST /api/team/mail': (time) =>
        time.route({ to: [member], subject: 'Refunds', body: `Round ${round}` }),
      async 'POST /api/team/mail/:id/handle'(time) {
        const body = { to: ['user'], subject: 'A note', body: `Round ${round}` }
        await time.route({ id: (await dsh.api<{ id: string }>('/team/mail', { body })).id })
      },
      async 'POST /api/team/work'(time) {
        ;({ id } = await time.route<{ id: string }>({
          to: member,
          goal: `Count ${round}`,
          criteria: 'Exact',
        }))
      },
      'POST /api/team/work/:id/start': (time) => time.route({ id }),
      'POST /api/team/work/:id/cancel': (time) => time.route({ id, reason: 'Not needed' }),
      async 'POST /api/team/projects'(time) {
        const project = { title: `Report ${round}`, goal: 'Report refunds.', doneWhen: 'It is exact.', lead }
        ;({ id } = await time.route<{ id: string }>(project))
      },
      'POST /api/team/projects/:id/chat': (time) => time.route({ id }),
    }
  },
}

export const teamTools: Tour = {
  rounds: 4,
  cases({ dsh, grown: { members } }, round) {
    const shop = new Shop(dsh)
    const [leadHome, memberHome] = members as [string, string]
    const seated = 'capability:studio-1.metrics'
    const task = (name: string) => ({ to: memberHome, goal: `${name} ${round}`, criteria: 'Exact' })
    let [project, work, other, mail] = ['', '', '', '']
    let lead: Agent
    let member: Agent
    return {
      async team(time) {
        ;[lead, member] = await Promise.all([shop.chat(leadHome), shop.chat(memberHome)])
        await Promise.all([lead, member].map((agent) => agent.say('Look at the refunds.')))
        await Promise.all([lead, member].map((agent) => shop.put(agent, 'sums.csv', `round\n${round}\n`)))
        await time.tool(lead)
      },
      async 'team_project create'(time) {
        const input = { title: `Refunds ${round}`, goal: 'Report refunds.', doneWhen: 'It is exact.' }
        project = idIn(await time.tool(lead, input), 'p')
      },
      'team_project list': (time) => time.tool(lead),
      'team_project join': (time) => time.tool(lead, { id: project }),
      'team_project invite': (time) => time.tool(lead, { home: seated, responsibility: 'Check the sums.' }),
      'team_project release': (time) => time.tool(lead, { home: seated }),

      'team_work dispatch': async (time) => (work = idIn(await time.tool(lead, task('Sum')), 'w')),
      async 'team_work wait'(time) {
        other = idIn(await lead.call('team_work', { action: 'dispatch', ...task('Chart') }), 'w')
        await time.tool(lead, { id: other, after: [work] })
      },
      'team_work cancel': (time) => time.tool(lead, { id: other, reason: 'Not needed' }),
      'team_work list': (time) => time.tool(member),
      'team_work accept': (time) => time.tool(member, { id: work }),
      'team_work deliver': (time) => time.tool(member, { id: work, body: 'It is 12.', files: ['sums.csv'] }),
      'team_work read': (time) => time.tool(lead, { id: work }),
      'team_work fetch': (time) => time.tool(lead, { id: work }),

      async 'team_mail send'(time) {
        const letter = {
          to: ['user'],
          cc: [leadHome],
          subject: 'Sums',
          body: `Round ${round}`,
          files: ['sums.csv'],
        }
        mail = idIn(await time.tool(member, letter), 'm')
        await member.reply('Sent.')
      },
      'team_mail inbox': (time) => time.tool(lead),
      'team_mail read': (time) => time.tool(lead, { id: mail }),
      'team_mail fetch': (time) => time.tool(lead, { id: mail }),
      'team_mail handle': (time) => time.tool(lead, { id: mail }),
      'team_mail search': (time) => time.tool(lead, { query: 'refunds export' }),

      'team_project submit': (time) =>
        time.tool(lead, { summary: 'It is 12.', assessments: ['It is exact.'], files: ['sums.csv'] }),
      async 'team_project read'(time) {
        await lead.say('Look at your claim again.')
        await time.tool(lead)
      },
      'team_project fetch': (time) => time.tool(lead),
      async 'team_project rework'(time) {
        await time.tool(lead, { reason: 'A sum is wrong.' })
        await lead.reply('I took it back.')
      },
    }
  },
}
