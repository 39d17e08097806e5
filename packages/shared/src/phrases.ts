/**
 * What the server writes into records that people read. A record keeps the English, which agents, files and
 * the command line share, and the panel recognises it. Rewording one leaves older records in English.
 */
export const PHRASES = {
  'closed.gone': ['What it was about is gone.', '相关内容已不存在。'],
  'closed.claimTakenBack': ['The lead took the claim back.', '负责人撤回了申报。'],
  'closed.handled': ['Handled in My Inbox.', '已在“我的收件箱”中处理。'],
  'closed.limitLifted': ['The limit no longer holds anything back.', '已没有工作受此限额阻挡。'],
  'closed.work': ['The Work is {status}.', '这项工作{status}。'],
  'closed.resumed': ['The run was resumed.', '研究已恢复。'],
  'closed.newerFindings': ['The run went on, and has newer findings.', '研究继续进行，已有更新的发现。'],
  'closed.abandoned': ['The run was abandoned.', '运行已被放弃。'],
  'closed.deleted': ['The run was deleted.', '运行已被删除。'],
  'closed.ungated': ['The run no longer waits for this approval.', '运行不再需要这项批准。'],
  'closed.track': ['The run moved to the {track} track.', '运行已改用{track}流程。'],
  'closed.reopened': ['{file} was reopened: {reason}', '{file} 已重新打开：{reason}'],
  'closed.locked': ['{file} was locked without it.', '{file} 已锁定，无需再答复。'],
  'closed.skipped': ['{file} was skipped.', '{file} 已跳过。'],
  'closed.edited': ['{file} was edited after it was approved.', '{file} 在批准后又被修改。'],
  'closed.qaChanged': [
    'The QA record, its screenshots or the code changed after it was approved.',
    '批准之后，验收记录、截图或代码又有改动。',
  ],
  'closed.untampered': ['The files are again as the host wrote them.', '文件已恢复为宿主写入时的内容。'],
  'closed.tightened': ['The file no longer loosens anything.', '该文件不再放宽任何规则。'],

  'phase.offTrack': ['Not part of the {track} track.', '{track}流程不包含此阶段。'],
  'phase.inputReopened': ['{file} was reopened after this was locked', '此阶段锁定后，{file} 被重新打开'],
  'phase.inputRelocked': ['{file} was locked again after this was locked', '此阶段锁定后，{file} 又重新锁定'],
  'stuck.rejected': ['The {role} rejected the work.', '{role}否决了这项工作。'],
  'stuck.notStarted': ['No {role} could be started.', '无法启动{role}。'],
  'stuck.rounds': ['The {role} has not approved after {count} rounds.', '经过 {count} 轮，{role}仍未通过。'],
  'loosens.mode': ['The {name} mode becomes advisory.', '{name} 模式将改为只提醒。'],
  'loosens.dropped': ['The rule "{name}" is dropped.', '删除规则“{name}”。'],
  'loosens.added': ['The rule "{name}" is added.', '新增规则“{name}”。'],
  'cited.run': [
    'Run {id} is complete on the {track} track, and its locks verify.',
    '运行 {id} 已按{track}流程完成，各项锁定均通过验证。',
  ],
  'cited.unattendedRun': [
    'Run {id} is complete on the {track} track, unattended, and its locks verify.',
    '运行 {id} 已按{track}流程完成（无人值守），各项锁定均通过验证。',
  ],
  'cited.changed': [
    '"{label}" has changed since it was given as evidence.',
    '“{label}”在用作证据后又有改动。',
  ],

  'revision.saved': ['saved', '保存'],
  'revision.revised': ['revised', '修订'],
  'revision.published': ['published', '发布'],
  'revision.retired': ['retired', '停用'],
  'revision.written': ['written in the panel', '在面板中编写'],
  'revision.edited': ['edited in the panel', '在面板中编辑'],
  'revision.writtenByHand': ['written by hand', '手动编写'],
  'revision.editedByHand': ['edited by hand', '手动编辑'],
  'revision.fileRemoved': ['file removed', '文件被删除'],
  'revision.reviewed': ['retired on review', '审阅后停用'],
  'revision.restored': ['restored revision {number}', '恢复为版本 {number}'],
  'revision.superseded': ['superseded by {id}', '被 {id} 取代'],
  'revision.imported': ['imported from {source}', '从 {source} 导入'],
  'revision.accepted': ['accepted from {source}', '接受提案，来自 {source}'],
  'revision.editedAndAccepted': ['edited and accepted from {source}', '编辑后接受提案，来自 {source}'],

  'name.ownHome': ['My personal Home', '我的个人 Home'],
  'name.commandLine': ['command line', '命令行'],
  'name.file': ['file', '文件'],
  'name.session': ['A session', '会话'],
  'name.turn': ['Turn {number}', '第 {number} 回合'],
  'name.learningReview': ['a learning review', '复盘'],
  'name.polish': ['Polish of {workspace}', '{workspace} 的打磨'],
  'name.findings': ['Research findings: {title}', '研究发现：{title}'],
  'name.measurements': ['The measurements of research run {id}', '研究 {id} 的测量数据'],
  'name.oneRunsLessons': ['Lessons from 1 run', '来自 1 个运行的经验'],
  'name.runsLessons': ['Lessons from {count} runs', '来自 {count} 个运行的经验'],

  'training.running': [
    'Drawing lessons from {count} runs, for the person to accept.',
    '正在从 {count} 个运行中提炼经验，完成后请你审阅。',
  ],
  'training.proposed': ['The shards wait for the person in Review.', '记忆分片正在“审阅”中等你处理。'],
  'training.nothingNew': ['The runs taught nothing that the memory lacks.', '这些运行没有带来新的经验。'],
  'training.tooFew': [
    'Runs with phase 08 locked: it takes {needed}, and this repository has {count}.',
    '需要 {needed} 个已锁定阶段 08 的运行，此仓库只有 {count} 个。',
  ],

  'missing.sandbox': [
    'DSH has no sandbox service here. Checks and external reviewers cannot run.',
    'DSH 缺少 sandbox 服务，检查和外部评审者无法运行。',
  ],
  'missing.sandboxPolicy': [
    'DSH has no sandboxPolicy service here. Checks and reviewers cannot run.',
    'DSH 缺少 sandboxPolicy 服务，检查和评审者无法运行。',
  ],
  'missing.sessionQuery': [
    'DSH has no sessionQuery service here. An answer cannot wake a session after a restart.',
    'DSH 缺少 sessionQuery 服务，重启后答复无法唤醒会话。',
  ],
  'missing.agentDefaultModel': [
    'DSH has no agentDefaultModel service here. No reviewer or run can be started.',
    'DSH 缺少 agentDefaultModel 服务，无法启动评审者或运行。',
  ],
  'missing.commands': [
    'DSH has no commands service here. Slash commands are missing.',
    'DSH 缺少 commands 服务，斜杠命令不可用。',
  ],
  'missing.skills': [
    'DSH has no skills service here. Agents have no skills for the phases.',
    'DSH 缺少 skills 服务，智能体得不到各阶段的技能。',
  ],
  'missing.workspaceRegistry': [
    "DSH has no workspaceRegistry service here. The board cannot list DSH's workspaces.",
    'DSH 缺少 workspaceRegistry 服务，看板无法列出 DSH 的工作区。',
  ],
} as const satisfies Record<string, readonly [english: string, chinese: string]>

export type PhraseKey = keyof typeof PHRASES

type Names<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Names<Rest> : never
type Values<Key extends PhraseKey> = [Names<(typeof PHRASES)[Key][0]>] extends [never]
  ? []
  : [Record<Names<(typeof PHRASES)[Key][0]>, string | number>]

export const PHRASE_VALUE = /\{(\w+)\}/g

export function phrase<Key extends PhraseKey>(key: Key, ...[values]: Values<Key>): string {
  return PHRASES[key][0].replace(PHRASE_VALUE, (_match, name: string) =>
    String((values as Record<string, unknown>)[name]),
  )
}
