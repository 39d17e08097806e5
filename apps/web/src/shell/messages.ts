import { defineMessages } from '../lib/i18n.ts'

export const t = defineMessages({
  title: ['Workbench', '工作台'],
  waiting: ['{count} waiting', '{count} 项待处理'],
  close: ['Close Workbench', '关闭工作台'],
  areas: ['Workbench areas', '工作台分区'],
  paused: ['Paused', '已暂停'],
  reconnecting: ['Reconnecting', '正在重新连接'],
  unavailable: ['Workbench is not working', '工作台无法运行'],
  details: ['Details', '详情'],
  allProblems: ['All {count} problems', '全部 {count} 个问题'],
  retry: ['Try again', '重试'],
  sessionWaits: ['Waiting for you', '等你处理'],
  openReview: ['Open in Review', '前往审阅'],

  'pair.title': ['Pair this browser', '配对此浏览器'],
  'pair.text': [
    'Only a paired browser can see and decide what agents ask. Open the one-use link that is printed in the terminal where DSH runs.',
    '只有已配对的浏览器才能查看并处理智能体的请求。请打开 DSH 所在终端里打印的一次性链接。',
  ],
  'pair.print': ['Print a new link', '打印新链接'],
  'pair.printed': [
    'A new link is in DSH’s terminal. Open it in this browser.',
    '新链接已打印到 DSH 的终端，请在此浏览器中打开。',
  ],
  'pair.failed': ['That link did not work', '该链接无效'],

  'keys.title': ['Keyboard shortcuts', '键盘快捷键'],
  'keys.search': ['Search everything', '全局搜索'],
  'keys.area': ['Previous or next area', '上一个或下一个分区'],
  'keys.together': ['Answer proposals together', '批量处理提案'],
  'keys.tick': ['Select one, or all', '勾选一项或全部'],
  'keys.move': ['Next or previous item', '下一项或上一项'],
  'keys.answer': ['Choose an answer', '选择答复'],
  'keys.submit': ['Send the answer or save the comment', '发送答复或保存评论'],
  'keys.line': ['Go to a line to comment on', '跳到可评论的行'],
  'keys.lines': ['Move between lines, and comment', '在行之间移动并评论'],
  'keys.cancel': ['Leave the text box, dialog or record', '退出输入框、对话框或当前记录'],
  'keys.filter': ['Filter the list', '筛选列表'],
  'keys.create': ['Start something new', '新建'],
  'keys.help': ['Show these shortcuts', '显示快捷键'],
})
