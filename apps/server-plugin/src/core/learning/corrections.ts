/** Text that the person shows rather than says. No alternative can scan far twice, so time stays linear. */
const FENCED = /^[ \t]{0,8}(`{3,16}|~{3,16})[^\n`]*$[\s\S]*?(?:^[ \t]{0,8}\1|(?![\s\S]))/gm
const QUOTED_LINE = /^[ \t]{0,8}>.*$/gm
const QUOTED_SPAN =
  /`[^`\n]{1,400}`|"[^"\n]{1,400}"|“[^“”]{1,400}”|「[^「」]{1,400}」|『[^『』]{1,400}』|‘[^‘’\n]{1,400}’|(?<!\w)'[^'\n]{1,400}'(?!\w)/g
const SENTENCE_END = /(?<=[!?;。\n]|\.\s)/
/** A correction is made at the start of its sentence; the bound keeps each pattern's cost constant. */
const SENTENCE_LIMIT = 300

const anyOf = (...alternatives: string[]): string => `(?:${alternatives.join('|')})`
const pattern = (source: TemplateStringsArray, ...parts: string[]): RegExp =>
  new RegExp(String.raw(source, ...parts))

const PAUSE = '[,.:!—–-]'
const OPENING = `^(?:(?:no|nope|oh|ok|okay|hmm|wait|sorry|actually|but|and|also|so|please|i think)${PAUSE}* ){0,3}`
const CLAUSE = `(?:${OPENING}|${PAUSE} (?:but |and |so |please )?)`
const WRONG = anyOf(
  'wrong',
  'incorrect',
  'backwards',
  'a mistake',
  'not (?:quite )?(?:right|correct|true)',
  'not (?:what|how|where) (?:i|we|it)',
)
const VERB = anyOf(
  'use|run|put|keep|make|write|call|check|ask|add|round|follow|prefer|name|commit|store|return|read|tell|answer',
  'always|never|only|do not|avoid|stop',
)

/** Each is tried on one sentence in lower case, with contractions spelled out. */
const ENGLISH = {
  verdict: pattern`${CLAUSE}(?:that|this|it|those|your \w+)(?: (?:answer|approach|command|fix|assumption|one))? (?:is|was|are|were) (?:still |all |just |completely |totally )?${WRONG}\b(?! with\b)`,
  bareVerdict: pattern`${OPENING}(?:wrong(?: \w+)?|incorrect|not (?:quite|like that|that one|what i \w+(?: for)?))(?:${PAUSE}|$)`,
  blame: pattern`${CLAUSE}you (?:are wrong|were wrong|got (?:\w+ ){1,3}wrong|misunderstood|misread|forgot|made a mistake|(?:are using|used|\w+ed|ran) the wrong|should (?:not |never )?have \w+(?:ed|en|un|ne)\b|were (?:not )?supposed to|keep (?:using|forgetting|adding))`,
  refusal: pattern`^(?:no|nope)(?:,? no)*(?:${PAUSE}+| (?=use |do not )) ?(?:please |just |actually,? )?(?:${VERB}(?! (?:worry|bother|mind|going|been|seen|heard|tried|it as|it\W*$))|(?:we|i) (?:always|never|use|meant|said|do not use)|(?:\w+ ){1,3}(?:should|must)(?! be (?:fine|ok|enough))|not (?!yet|now|really|today|at|for now|right now))\b`,
  need: pattern`^(?:no|nope)${PAUSE}+ (?:(?!(?:i|we|no|not|nothing|never|all|thanks?)\b)\S+ ){1,8}(?:needs?|requires?|ha(?:s|ve) to|must)\b`,
  contrast: pattern`^(?:no|nope|actually)${PAUSE}+ .*(?:\binstead\b|\brather than\b|, not )`,
  replacement: pattern`${OPENING}(?:(?:we )?use .{1,60}, (?:not|never) |(?:do not|never) use .{1,60}[,;] (?:use|we use) |stop (?:using|adding|doing|putting|writing) )`,
  repetition: pattern`${CLAUSE}(?:i (?:already |just )?told you|i have (?:already )?told you|i meant\b(?! to )|i said .{1,60}\bnot\b|i did not ask|how many times)`,
  standingRule: pattern`${CLAUSE}(?:from now on\b|(?:going forward|in (?:the )?future|next time),? (?:please |you should |you must )?${VERB}\b)|${OPENING}${VERB} .*\b(?:from now on|going forward)\b`,
  habit: pattern`${OPENING}(?:(?:you should |you must )?(?:always|never) (?:use|run|commit|push|edit|ask|write|put)\b|(?:do not|never) (?!hesitate).{1,80}\b(?:again|any ?more)\W*$)`,
  remember: pattern`${OPENING}(?:(?:remember|keep in mind)(?:[,:]| that\b| this\b(?! \w)| to (?:always|never)\b| we\b)|for future reference\b|correction:)`,
}

const CHINESE_CLAUSE = '(?:^|[, ])'
const CHINESE = {
  verdict: pattern`${CHINESE_CLAUSE}(?:这|那|这样|这个|这里|这么做|这样做|还是|完全)?(?:是|就|也)?(?:不对|错了|错的|不正确|搞错了|弄错了|搞反了)的?[啊呀吧哦]?(?:[,.。!:; ]|$|应该)`,
  blame: pattern`(?:你|刚才)[^,我]{0,12}(?:错了|不对(?![外称齐应])|有误|反了|误解了|误会了)|${CHINESE_CLAUSE}(?:理解|用|写|改)错了|你又?忘了|你不应?该`,
  refusal: pattern`^(?:不|不是|不行|错)[,!].{0,20}(?:应该|要用|改用|改成|请用|而不是)|^不是?,用|^不是(?:这样|这个意思|这么)|不是我(?:想?要|说)的`,
  replacement: pattern`正确的?(?:做法|方式|写法)(?:应该)?是|应该(?:用|使用|是|改成).{1,30}(?:而不是|,不是)|${CHINESE_CLAUSE}(?:不要|别)用.{1,30},(?:要|改|请|应该)?用`,
  repetition: pattern`我(?:不是|已经|之前|早就|都|跟你)+说[过了]|我说的是|说了多少[次遍]`,
  standingRule: pattern`${CHINESE_CLAUSE}请?你?(?:以后|今后|下次|往后|从现在[起开]始?),?(?:[^,再]{0,10}(?:都要|都用|一律|统一|不要|记得|务必|必须)|请|别|要(?!是)|先|用(?!户|得|到))`,
  habit: pattern`${CHINESE_CLAUSE}请?你?(?:不要再|别再|不许再|永远不要)`,
  remember: pattern`${CHINESE_CLAUSE}(?:请你?|你要|要|给我)?记住(?!我|密码|登录|用户|账号)`,
}

const PATTERNS = [...Object.values(ENGLISH), ...Object.values(CHINESE)]
/** Questions and conditions assert nothing. */
const UNASSERTED =
  /^(?:if|when|whether|is|are|was|does|what|why|can|could)\b|^remember\b.*\?$|^(?:如果|要是|假如|万一)|是不是|对不对/

function spokenText(text: string): string {
  return text
    .normalize('NFKC')
    .replace(FENCED, '\n')
    .replace(QUOTED_LINE, '')
    .replace(/(?<=\w)’(?=\w)/g, "'")
    .replace(QUOTED_SPAN, 'x')
    .toLowerCase()
    .replace(/(?:n't|(?<=\b(?:do|is|did))nt)\b/g, ' not')
    .replace(/\b(that|it)'?s\b/g, '$1 is')
    .replace(/'re\b/g, ' are')
    .replace(/'ve\b/g, ' have')
    .replace(/[^\S\n]+|\*+/g, (run) => (run.startsWith('*') ? '' : ' '))
    .replace(/^ ?(no|nope) ?[.!—–-]+ ?/gm, '$1, ')
}

/** Whether a person's message corrects the agent or lays down a rule for later. */
export function isCorrection(text: string): boolean {
  return spokenText(text)
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim().slice(0, SENTENCE_LIMIT).replace(/^- /, ''))
    .some(
      (sentence) => sentence && !UNASSERTED.test(sentence) && PATTERNS.some((each) => each.test(sentence)),
    )
}
