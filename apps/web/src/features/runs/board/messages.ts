import { defineMessages } from '../../../lib/i18n.ts'

export const t = defineMessages({
  workspace: ['Workspace', '工作区'],
  filter: ['Filter runs', '筛选运行'],
  count: ['{count|run|runs}', '{count} 个运行'],
  status: ['Status', '状态'],
  progress: ['{done} of {total} phases locked', '{total} 个阶段中已锁定 {done} 个'],
  noWorkspace: ['No workspace yet', '还没有工作区'],
  noWorkspaceText: [
    'Runs live in a Git repository. Add one as a workspace in DSH’s sidebar, then come back.',
    '运行保存在 Git 仓库中。请先在 DSH 侧边栏把仓库添加为工作区。',
  ],
  backToDsh: ['Back to DSH', '返回 DSH'],
  empty: ['No runs in this workspace', '此工作区还没有运行'],
  emptyText: [
    'A run takes one change from requirements to your sign-off, with tests that the host has witnessed.',
    '一次运行会把一项改动从需求推进到你的签核，测试由宿主见证。',
  ],
  first: ['Start the first run', '开始第一个运行'],

  start: ['Start run', '开始运行'],
  startIn: ['Start a run in {workspace}', '在 {workspace} 中开始运行'],
  title: ['Title', '标题'],
  request: ['What should change?', '需要改动什么？'],
  requestPlaceholder: [
    'Describe the change, and how you will know that it works.',
    '描述这项改动，以及怎样才算完成。',
  ],
  worktree: ['Own worktree', '独立工作树'],
  worktreeHint: [
    'The run gets its own branch and folder, and your checkout stays as it is.',
    '运行使用自己的分支和目录，不影响你当前的检出。',
  ],

  guard: ['Guard', '守卫'],
  guardIn: ['Guard for {workspace}', '{workspace} 的守卫'],
  guardText: [
    'Strict refuses the action. Advisory lets it through and warns the agent.',
    '“严格”会拒绝操作；“提醒”会放行并警告智能体。',
  ],
  save: ['Save', '保存'],
  saved: ['Saved', '已保存'],
  strict: ['Strict', '严格'],
  advisory: ['Advisory', '提醒'],
  off: ['Off', '关闭'],
  unsandboxed: ['Commands that run outside the sandbox', '在沙箱外运行的命令'],
  unsandboxedHint: [
    'One exact command to a line. It runs with all your rights, on code that an agent can edit.',
    '每行一条完整命令。它会以你的全部权限运行智能体可修改的代码。',
  ],
})
