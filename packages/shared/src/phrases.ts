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
  'caveat.omitted': [
    '{command} fails on the present code, and this phase leaves it out.',
    '{command} 在当前代码上失败，而此阶段没有列出它。',
  ],
  'caveat.unreviewed': [
    'The code has changed since its review was approved.',
    '代码评审通过之后代码又有改动。',
  ],
  'caveat.otherLedger': [
    'This ledger did not see the run, so its checks and sign-off are only what its receipts say.',
    '本机账本没有见证此运行，其检查和签核仅以回执为据。',
  ],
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
  'cited.incomplete': [
    'Run {id} is {status}, and only a complete run is evidence.',
    '运行 {id} {status}，只有已完成的运行才能作为证据。',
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

  // Why a try, a research run or a polish unit ended as it did. Each is a whole line of a reason.
  'reason.tries': ['The {count}-try budget is used up.', '{count} 次尝试的预算已用完。'],
  'reason.tokens': ['The budget of {count} tokens is used up.', '{count} token 的预算已用完。'],
  'reason.minutes': ['The {count}-minute budget is used up.', '{count} 分钟的预算已用完。'],
  'reason.target': ['{value} meets the target of {target}.', '{value} 已达到目标 {target}。'],
  'reason.paused': ['Paused by {name}.', '由 {name} 暂停。'],
  'reason.cancelled': ['Cancelled by {name}.', '由 {name} 取消。'],
  'reason.held': ['It goes on when the pause switch is turned off.', '关闭暂停开关后会继续。'],
  'reason.dshStopped': ['DSH stopped while it ran.', '运行期间 DSH 停止了。'],
  'reason.noBaseline': ['The unchanged code cannot be measured.', '未改动的代码无法测量。'],
  'reason.failures': [
    '{count} tries in a row failed. The last, try {number}:',
    '连续 {count} 次尝试失败。最近一次是第 {number} 次：',
  ],
  'reason.better': ['Better by {gain}.', '提升了 {gain}。'],
  'reason.unconfirmed': [
    'It looked better, but fresh repeats showed a gain of {gain}, which could be noise.',
    '初看更好，但重新测量的提升为 {gain}，可能只是噪声。',
  ],
  'reason.withinNoise': [
    '{value} is not better than {best} by more than the noise.',
    '{value} 相比 {best} 的提升没有超出噪声。',
  ],
  'reason.noGain': ['{value} is not better than {best}.', '{value} 并不优于 {best}。'],
  'reason.interval': ['{value} (95% interval {low} to {high})', '{value}（95% 区间 {low} 至 {high}）'],
  'reason.superseded': [
    'It conflicts with try {number}, which was kept while it was being written. It costs no try.',
    '它与编写期间保留的第 {number} 次尝试冲突，不计入尝试次数。',
  ],
  'reason.unchanged': ['It changed no file.', '没有改动任何文件。'],
  'reason.frozenFile': ['{file} belongs to the evaluator.', '{file} 属于评估器。'],
  'reason.closedFile': ['{file} is outside the files that may change.', '{file} 不在允许改动的文件之内。'],
  'reason.protectedFile': ['{file} is protected.', '{file} 受保护。'],
  'reason.belowBound': [
    '{name} is {value}, and must be at least {bound}.',
    '{name} 为 {value}，不得低于 {bound}。',
  ],
  'reason.aboveBound': [
    '{name} is {value}, and must be at most {bound}.',
    '{name} 为 {value}，不得高于 {bound}。',
  ],
  'reason.evaluatorFailed': [
    'The evaluator exited with {code} ({label}).',
    '评估器以 {code} 退出（{label}）。',
  ],
  'reason.checkFailed': ['The check exited with {code}.', '检查以 {code} 退出。'],
  'reason.unanswered': ['Not answered: {question}', '未得到回答：{question}'],
  'reason.unapplied': ['The session ended before it was applied.', '尚未应用，打磨就已结束。'],
  'reason.unreported': ['The agent stopped without reporting on it.', '智能体没有报告结果就停止了。'],
  'reason.brokePage': ['This broke the page.', '这项修改使页面出错。'],
  'reason.brokePageTwice': ['It broke the page twice, so it was undone.', '它两次使页面出错，已被撤销。'],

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
