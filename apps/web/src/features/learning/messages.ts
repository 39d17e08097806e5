import { defineMessages } from '../../lib/i18n.ts'

export const t = defineMessages({
  proposal: ['Proposed lesson', '经验提案'],
  'proposal.question': ['Should this Home remember this?', '这个 Home 要记住这条经验吗？'],
  'proposal.accept': ['Agents get it when it fits their task.', '智能体会在相关任务中得到它。'],
  'proposal.reject': ['Nothing is saved. Say why.', '不保存任何内容，请说明原因。'],
  'do.accept': ['Accept', '接受'],
  'do.reject': ['Reject', '拒绝'],
  'done.accept': ['Accepted', '已接受'],
  'done.reject': ['Rejected', '已拒绝'],
})
