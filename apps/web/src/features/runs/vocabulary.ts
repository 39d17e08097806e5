import { isPhaseFile, PHASES } from '@workbench/shared/phases'
import { GUARD_RULES } from '@workbench/shared/runs'
import { defineMessages } from '../../lib/i18n.ts'

/** The names of what a run consists of, which the board, a run and its decisions all use. */
export const term = defineMessages({
  runs: ['Runs', '运行'],

  '00-requirements.md': ['Requirements', '需求'],
  '00-worktree.md': ['Worktree', '工作树'],
  '01-as-is.md': ['As-Is', '现状'],
  '01.5-root-cause.md': ['Root Cause', '根因'],
  '02-to-be-plan.md': ['Plan', '计划'],
  '03-implementation-summary.md': ['Implementation', '实现'],
  '03.5-code-review.md': ['Code Review', '代码评审'],
  '04-test-summary.md': ['Tests', '测试'],
  '05-manual-qa.md': ['Manual QA', '人工验收'],
  '06-decisions-update.md': ['Decisions', '决策记录'],
  '07-state-update.md': ['State', '状态'],
  '08-memory-impact.md': ['Memory', '记忆'],

  'artifact.missing': ['Not started', '未开始'],
  'artifact.draft': ['Draft', '草稿'],
  'artifact.locked': ['Locked', '已锁定'],
  'artifact.skipped': ['Skipped', '已跳过'],
  'artifact.stale': ['Stale', '已过期'],
  'artifact.tampered': ['Tampered', '被篡改'],

  complete: ['Complete', '已完成'],
  'in-progress': ['In progress', '进行中'],
  broken: ['Broken', '已损坏'],
  abandoned: ['Abandoned', '已放弃'],
  waiting: ['Waiting for you', '等你处理'],

  'next.write': ['Write and lock {phase}', '编写并锁定“{phase}”'],
  'next.relock': ['Lock {phase} again', '重新锁定“{phase}”'],
  'next.recheck': ['Run the checks again', '重新运行检查'],
  'next.sign-again': ['Sign off again', '重新签核'],
  'next.decide': ['Waiting for your decision', '等待你的决定'],
  'next.repair': ['Repair {phase}', '修复“{phase}”'],
  unmerged: ['Not merged yet', '尚未合并'],
  'next.none-complete': ['Every phase is locked', '所有阶段均已锁定'],
  'next.none-abandoned': ['This run was abandoned', '此运行已被放弃'],
  theRun: ['the run', '运行'],

  track: ['Track', '流程'],
  'track.quick': ['Quick', '快速'],
  'track.feature': ['Feature', '功能'],
  'track.bugfix': ['Bug fix', '缺陷修复'],
  'track.audit': ['Audit', '审计'],
  'track.quick.hint': [
    'A small change: requirements, code, tests, sign-off.',
    '小改动：需求、实现、测试、签核。',
  ],
  'track.feature.hint': [
    'Adds analysis, a plan, code review and closeout.',
    '增加现状分析、计划、代码评审和收尾。',
  ],
  'track.bugfix.hint': ['As for a feature, with a root cause first.', '同功能流程，但先分析根因。'],
  'track.audit.hint': ['Examines and tests the code without changing it.', '只检查和测试代码，不做改动。'],
  unattended: ['Unattended', '无人值守'],
  'unattended.hint': [
    'The agent goes on without waiting for your sign-off, and the run is labelled so.',
    '智能体不等你签核即可继续，运行会带上此标记。',
  ],
  approvals: ['Approve requirements and plan', '审批需求和计划'],
  'approvals.hint': ['Each waits for you before it locks.', '两者锁定前都需要你批准。'],

  'code-reviewer': ['Code reviewer', '代码评审者'],
  analyst: ['Analyst', '分析者'],
  planner: ['Planner', '规划者'],
  tester: ['Tester', '测试者'],
  'memory-auditor': ['Memory auditor', '记忆审计者'],

  'tier.native': ['Independent reviewer', '独立评审者'],
  'tier.external-cli': ['External CLI', '外部 CLI'],
  'tier.local-controller': ['Local controller', '本地控制器'],
  'tier.self-audit': ['Self-audit', '自审'],
  notIndependent: [
    'Not independent: the author checked its own work.',
    '非独立评审：作者检查的是自己的工作。',
  ],
  'review.running': ['Reviewing', '评审中'],
  'review.approved': ['Approved', '已通过'],
  'review.selfApproved': ['Approved by its author', '作者自行通过'],
  'review.outdated': ['Changed since approval', '通过后又有改动'],
  'review.not-approved': ['Not approved', '未通过'],
  APPROVE: ['Approve', '通过'],
  REVISE: ['Revise', '需修改'],
  REJECT: ['Reject', '否决'],
  'never-started': ['The reviewer never started', '评审者未能启动'],
  'ran-and-failed': ['The reviewer ran and failed', '评审者已运行但失败'],
  round: ['Round {number}', '第 {number} 轮'],
  rounds: ['{count|round|rounds}', '{count} 轮'],
  model: ['Model: {model}', '模型：{model}'],
  sinceRound: ['What changed since round {number}', '第 {number} 轮之后的改动'],
  passedOver: ['{tier} did not run: {reason}', '未使用{tier}：{reason}'],
  reviewerSession: ['Reviewer’s session', '评审者会话'],

  blocker: ['Blocker', '阻断'],
  major: ['Major', '重要'],
  minor: ['Minor', '次要'],
  error: ['Error', '错误'],
  warning: ['Warning', '警告'],
  findings: ['Findings', '发现的问题'],

  witnessed: ['Witnessed', '已见证'],
  stale: ['Stale', '已过期'],
  claimed: ['Claimed', '仅声称'],
  'witnessed.hint': ['The host saw this on the present code.', '宿主在当前代码上见证了此项。'],
  'stale.hint': [
    'The host saw this, but the code has changed since.',
    '宿主见证过此项，但代码此后已有改动。',
  ],
  'claimed.hint': ['Only the agent says so.', '仅有智能体的说法。'],
  checks: ['Checks', '检查'],
  earlierChecks: ['{count|earlier check|earlier checks}', '{count} 次更早的检查'],
  polish: ['Polish the app', '打磨应用'],
  polishText: [
    'Try this run’s app and have small things fixed. The pictures become QA evidence.',
    '试用此运行的应用并修正小问题，截图会成为验收证据。',
  ],
  screenshots: ['Screenshots', '截图'],
  passed: ['Passed', '通过'],
  exited: ['Exit {code}', '退出码 {code}'],
  stopped: ['Stopped', '已中止'],
  codeChanged: ['Code changed meanwhile', '运行期间代码有改动'],
  codeChanges: ['Code changes', '代码改动'],
  reviews: ['Reviews', '评审'],

  'locked-artifact': ['Locked artifacts', '已锁定的产物'],
  'locked-artifact.hint': ['Writing to a phase that is locked.', '写入已锁定的阶段。'],
  'host-record': ['Host records', '宿主记录'],
  'host-record.hint': ['Writing to receipts, logs and review records.', '写入回执、日志或评审记录。'],
  'self-lock': ['Locking by hand', '手动锁定'],
  'self-lock.hint': ['Writing an artifact’s lock fields directly.', '直接写入产物的锁定字段。'],
  'phase-order': ['Phase order', '阶段顺序'],
  'phase-order.hint': ['Writing a phase before its turn.', '提前写入尚未轮到的阶段。'],
  'outside-worktree': ['Outside the worktree', '工作树之外'],
  'outside-worktree.hint': [
    'Editing your checkout during a run that has its own worktree.',
    '运行有自己的工作树，却修改了你的工作目录。',
  ],
  'shell-write': ['Shell writes', 'Shell 写入'],
  'shell-write.hint': ['Changing protected files with a shell command.', '用 shell 命令修改受保护的文件。'],
  tamper: ['Tampering', '篡改'],
  'tamper.hint': ['Going on after a protected file was changed.', '受保护的文件被改动后仍继续。'],
})

const ROLES = ['code-reviewer', 'analyst', 'planner', 'tester', 'memory-auditor'] as const

/** A receipt is a file, so it may name a role that this release does not know. */
export function roleName(role: string): string {
  const known = ROLES.find((each) => each === role)
  return known ? term(known) : role
}

/** A rule from the workspace's own policy keeps the name that it was given. */
export function ruleName(rule: string): string {
  const known = GUARD_RULES.find((each) => each === rule)
  return known ? term(known) : rule
}

export function ruleHint(rule: string): string | undefined {
  const known = GUARD_RULES.find((each) => each === rule)
  return known && term(`${known}.hint`)
}

export function phaseName(file: string): string {
  return isPhaseFile(file) ? term(file) : file.replace(/^addenda\//, '')
}

export function phaseTitle(file: string): string {
  const number = PHASES.find((phase) => phase.file === file)?.number
  return number ? `${number} ${phaseName(file)}` : phaseName(file)
}
