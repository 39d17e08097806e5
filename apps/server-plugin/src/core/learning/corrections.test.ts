import { describe, expect, it } from 'vitest'
import { isCorrection } from './corrections.ts'

// Both lists are model-labelled.
const CORRECTIONS = [
  "that's wrong, invoices round half up",
  'No, use pnpm instead of npm',
  '不对，应该用 pnpm',
  'That’s not right. Cohorts use the first-active date.',
  "That isn't what I asked for",
  'thats wrong',
  'Thanks, but this is incorrect: the port is 8443',
  'Wrong file. It lives in src/billing.',
  'Nope. We use tabs here.',
  'no use yarn',
  'No, the timeout should be 30 seconds',
  "No, don't touch the lockfile",
  "No, it's called `fetchUser`, not `getUser`",
  'Actually, we deploy from release, not main',
  'You forgot to run the migrations',
  "You're wrong about the cache",
  'You edited the wrong file',
  "You shouldn't have deleted the fixture",
  'I told you to keep the old API',
  'I meant the staging database',
  'Use vitest, not jest',
  "Don't use moment, use date-fns",
  'Stop adding comments to every line',
  'From now on answer in Chinese',
  'Use UTC going forward',
  'Next time, run the linter first',
  'Never push to main',
  'Please always run the tests before committing',
  "Don't do that again",
  'Remember: prices are in cents',
  'Please remember that we ship on Tuesdays',
  'Here is the log:\n```\nboom\n```\nThat is wrong, it must retry.',
  '错了，金额单位是分',
  '这样不对',
  '你理解错了，我要的是周报',
  '刚才的命令写错了',
  '不是这样的，先备份',
  '不，用 yarn',
  '不要用 npm，用 pnpm',
  '正确的做法是先迁移再发布',
  '我不是说过要写测试吗',
  '以后都用中文回答',
  '下次提交前记得跑测试',
  '别再改这个文件了',
  '记住，退款要走审批',
]

const OTHERS = [
  "I can't remember the file name",
  'Add a remember me checkbox',
  'Remember me should be checked by default',
  'Do you remember what we did yesterday?',
  "What's wrong with the build?",
  'Something is wrong with the login page',
  'Show an error when the password is wrong',
  'If that is wrong, tell me',
  'Is this wrong?',
  'Correct me if I am wrong',
  'Wrong passwords should lock the account',
  'No',
  'No, thanks',
  'No problem, go ahead',
  'No, not yet',
  "No, don't worry about it",
  'No, that should be fine',
  'No tests should be skipped',
  'Never mind',
  'The next time the job runs it fails',
  'In the future we may add billing',
  'It always fails on CI',
  'Run the tests again',
  "Don't hesitate to ask again",
  'I meant to ask about the cache',
  'Render a table instead of a list',
  'Change the toast to "That\'s wrong, try again"',
  "The label reads 'No, use a password instead'",
  'Translate this:\n> No, use pnpm instead of npm',
  'Explain this log:\n```\nthat is wrong, use pnpm\n```',
  'An open fence:\n~~~\nFrom now on use tabs',
  '我记不住文件名',
  '添加一个记住密码的复选框',
  '记住我功能坏了',
  '这样写对不对？',
  '密码不对时显示提示',
  '这个接口不对外开放',
  '如果错了，就回滚',
  '以后再说吧',
  '登录以后用户要跳转到首页',
  '不用了，谢谢',
  '不错，继续',
  '把提示改成“不对，应该用 pnpm”',
  '',
]

describe('isCorrection', () => {
  it.each(CORRECTIONS)('counts %j', (text) => expect(isCorrection(text)).toBe(true))

  it.each(OTHERS)('does not count %j', (text) => expect(isCorrection(text)).toBe(false))

  it.each([' ', '`', '~', '```\n', '“', "'a ", 'no, ', '你', '\n', 'use a, '])(
    'reads a long paste of %j at once',
    (piece) => {
      const started = performance.now()
      isCorrection(piece.repeat(100_000))
      expect(performance.now() - started).toBeLessThan(3000)
    },
  )
})
