import { defineMessages } from '../../lib/i18n.ts'

export const t = defineMessages({
  title: ['Review', '审阅'],
  lists: ['Decisions', '决定'],
  open: ['Waiting', '待处理'],
  past: ['Past', '历史'],
  'empty.open': ['Nothing waits for you', '没有待处理的事项'],
  'empty.open.text': [
    'When an agent needs a sign-off or an answer, it appears here with the evidence to judge it by.',
    '当智能体需要你签核或答复时，请求会连同相关证据一起出现在这里。',
  ],
  'empty.past': ['No decisions yet', '还没有任何决定'],
  'empty.past.text': ['What you decide is kept here as you saw it.', '你做出的决定会按当时所见保存在这里。'],
  'list.open': ['All clear', '已全部处理'],
  'list.past': ['None yet', '暂无'],
  goToRuns: ['Go to Runs', '前往运行'],
  move: ['Move', '移动'],
  comment: ['Comment', '评论'],
  session: ['Open session', '打开会话'],

  'void.title': ['This answer no longer counts', '此答复已失效'],
  'withdrawn.title': ['Withdrawn before it was answered', '在答复之前已撤回'],
  answeredBy: ['{answer} by {by}', '{answer}（{by}）'],
  asSeen: ['Shown below as it was then', '下方为当时的内容'],
  gone: ['What this is about is gone', '相关内容已不存在'],
  goneText: [
    'Its files were moved or deleted, so there is nothing to show.',
    '对应的文件已被移动或删除，没有可显示的内容。',
  ],
  withdraw: ['Remove from the queue', '从队列中移除'],
  unsent: ['This was closed before your feedback was sent', '你的反馈尚未发送，此事项就已关闭'],
  discard: ['Discard', '丢弃'],

  answer: ['Your answer', '你的答复'],
  note: ['Note for the agent', '给智能体的留言'],
  noteOptional: ['Add a note (optional)', '添加留言（可选）'],
  noteNeeded: ['Say why, or what should change', '请说明原因或需要修改之处'],
  feedbackMissing: ['Add a note or a line comment first.', '请先填写留言或添加行评论。'],
  changed: ['This changed while you were reading', '内容在你阅读期间发生了变化'],
  changedText: [
    'The new version is shown above. Your comments are kept.',
    '上方显示的是新版本，你的评论已保留。',
  ],
  acknowledge: ['Review this version', '审阅此版本'],
})
