import { z } from 'zod'
import { overviewText } from '../../core/team/briefing.ts'
import { belongsToTeam } from '../../core/team/sessions.ts'
import { type Area, tool } from '../tool.ts'
import { verbCommand } from '../verb-command.ts'
import { installTeamHooks } from './hooks.ts'
import { mailTool } from './mail-tool.ts'
import { projectTool } from './project-tool.ts'
import guide from './skill.md?raw'
import { workTool } from './work-tool.ts'

const teamTool = tool({
  name: 'team',
  description:
    'Your teammates, mail, Work and Projects. Call it to hand work to another Home or write to one: it adds team_mail, team_work and team_project.',
  input: z.object({}),
  writes: () => false,
  run: async ({ workbench, agent }) => overviewText(workbench.team, agent),
})

const teamCommand = verbCommand({
  name: 'team',
  description: "This Home's teammates, mail, Work and Projects",
  hint: 'status | inbox | search | work | projects | help',
  verbs: {
    status: { tool: teamTool, usage: '', words: [] },
    inbox: { tool: mailTool, usage: '', words: [], fixed: { action: 'inbox' } },
    search: { tool: mailTool, usage: 'WORDS', words: ['query'], fixed: { action: 'search' } },
    work: { tool: workTool, usage: '', words: [], fixed: { action: 'list' } },
    projects: { tool: projectTool, usage: '', words: [], fixed: { action: 'list' } },
  },
  footer: 'To accept a Project or change a limit, open Workbench.',
})

export const teamArea: Area = {
  name: 'team',
  entryTools: [teamTool],
  tools: [mailTool, workTool, projectTool],
  prompt: '',
  skills: [{ name: 'team', description: 'Mail, Work and Projects between Homes', content: guide }],
  commands: [teamCommand],
  includes: ({ team }, agent) => belongsToTeam(team, agent),
  install: installTeamHooks,
}
