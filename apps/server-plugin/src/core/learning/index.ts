// What the other areas, the tools and the command line build on.
export { closeLibrary, type Learning, type Library, openLibrary } from './context.ts'
export { parseAddress } from './homes/address.ts'
export { bindSession, boundHome, homeOfFolder, homeOfSession, mayRead } from './homes/binding.ts'
export { INBOX_FILE, ORGANIZATION_FILE } from './homes/home-files.ts'
export {
  createHome,
  ensureHome,
  filesFolder,
  findHome,
  getHome,
  identityOf,
  listHomes,
  localOwner,
  type NewHome,
  updateHome,
  workFolder,
} from './homes/homes.ts'
export { type LessonRequest, lessonsFor } from './lessons/recall.ts'
export { settleUses, wasGiven } from './lessons/uses.ts'
export { findSecrets, redactSecrets } from './secrets.ts'
export { type ProposalOutcome, type ProposedLesson, proposeLesson } from './sharing/proposals.ts'
