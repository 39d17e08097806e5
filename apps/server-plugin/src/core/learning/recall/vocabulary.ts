const list = (words: string): string[] => words.trim().split(/\s+/)

/** Words that carry grammar and no subject. "May" is absent because it is also a month. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  list(`
    a an the this that these those some any each every all both either neither such other another own same
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
    she her hers herself it its itself they them their theirs themselves
    what which who whom whose when where why how
    am is are was were be been being do does did doing done have has had having
    can cannot could might must shall should will would
    about above after against among at before below between by down during for from in into of off on onto
    out over per through to under until up upon via with within without
    and as because but if nor or since so than though whether while
    again also here just many more most much no not now once only then there too very please
    的 地 得 了 着 过 吗 呢 吧 啊 呀 是 在 有 和 与 及 或 而 但 就 都 也 还 又 很 把 被 从 对 为 以 于 之 其 所 请 不 个
    我 你 他 她 它 我们 你们 他们 她们 它们 我的 你的 他的 这 那 这个 那个 这些 那些 一个 一下
    谁 哪 几 什么 哪个 哪些 哪里 哪儿 怎么 怎样 怎么样 如何 多少 为什么 为何 是否
    因为 所以 但是 如果 以及 或者 并且 然后 可以 应该 已经
  `),
)

/** Words that turn up in tasks of any subject. A young Home has too few documents to learn that itself. */
export const EVERYDAY_WORDS: readonly string[] = list(`
  add always ask avoid bad bug call case change check code create error fail file find first fix function get
  give go good help implement instead issue keep know last let like line look make name need never new next
  old one place problem project put read remove result right run see set show start step support sure take
  task test thing time try two update use user value want way work write wrong
  app application button component data default feature field item list message method number option page
  repo repository setting system text type version
  使用 添加 增加 新增 修改 修复 更新 删除 创建 实现 检查 运行 测试 文件 代码 问题 错误 功能 项目 任务 用户
  需要 必须 不要 进行 处理 支持 时候 结果 方法 帮我 页面 按钮 组件 数据 系统 版本 设置 默认 显示
`)
