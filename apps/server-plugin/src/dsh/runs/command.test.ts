import { expect, test } from 'vitest'
import { parseArguments } from '../tool.ts'
import { recursiveCommand, RUN_VERBS } from './command.ts'

function parsed(line: string) {
  const { tool, args } = recursiveCommand(RUN_VERBS).parse(line)
  return { name: tool.name, ...parseArguments(tool, args) }
}

test.each([
  ['', { name: 'recursive_status' }],
  [' LOCK 01-x --phase=04', { name: 'recursive_lock', runId: '01-x', phase: '04' }],
  [
    'init --worktree Fix the "big one" --track Quick',
    { title: 'Fix the big one', worktree: true, track: 'quick' },
  ],
  ['init “修复 平均值”', { title: '修复 平均值' }],
  [
    'reopen 02 It missed a step --run 7',
    { action: 'reopen', phase: '02', reason: 'It missed a step', runId: '7' },
  ],
  ['check --run 7 npm test -- --grep "a  b"', { runId: '7', command: 'npm test -- --grep "a  b"' }],
  ['audit --roles tester,planner', { roles: ['tester', 'planner'] }],
  ['preview bash {"command": "rm x"}', { tool: 'bash', arguments: { command: 'rm x' } }],
])('/recursive %s', (line, expected) => {
  expect(parsed(line)).toMatchObject(expected)
})

test('a wrong verb, option or word is named', () => {
  expect(() => parsed('constructor')).toThrow('is not a verb')
  expect(() => parsed('lock --force yes')).toThrow('Unknown parameter force')
  expect(() => parsed('list everything')).toThrow('takes no "everything"')
})
