import { PHRASE_VALUE, PHRASES } from './phrases.ts'

/** Values that are themselves English words. */
const WORDS: Record<string, Record<string, string>> = {
  track: { quick: '快速', feature: '功能', bugfix: '缺陷修复', audit: '审计' },
  role: {
    'code-reviewer': '代码评审者',
    analyst: '分析者',
    planner: '规划者',
    tester: '测试者',
    'memory-auditor': '记忆审计者',
  },
  status: {
    open: '待开始',
    accepted: '已在进行',
    completed: '已交付',
    cancelled: '已取消',
    broken: '已损坏',
    'in-progress': '尚未完成',
  },
}

/** Values that may be phrases themselves. */
const NESTED = new Set(['source', 'gain'])

/** Phrases are short, and matching a long text against several gaps is slow. */
const LONGEST = 2000

const PATTERNS = Object.entries(PHRASES).map(([key, [english, chinese]]) => {
  const source = english.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(PHRASE_VALUE, '(?<$1>.+?)')
  return {
    group: key.startsWith('reason.') ? 'reason' : 'other',
    pattern: new RegExp(`^${source}$`, 's'),
    chinese,
  }
})

/** Undefined unless the text is one of the server's phrases. Reasons are matched apart, since a title can read like one. */
export function inChinese(text: string, among: 'reason' | 'other' = 'other'): string | undefined {
  if (text.length > LONGEST) return undefined
  for (const { group, pattern, chinese } of PATTERNS) {
    const match = group === among && pattern.exec(text)
    if (!match) continue
    return chinese.replace(PHRASE_VALUE, (_match, name: string) => {
      const value = match.groups![name]!
      return (NESTED.has(name) ? inChinese(value, among) : WORDS[name]?.[value]) ?? value
    })
  }
  return undefined
}
