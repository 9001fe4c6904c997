// What controls and loaders say, in English and Chinese.

export const LOADING_TEXT =
  /^\W*(?:loading|fetching|please wait)\b[\w ]{0,24}\W*$|^\W*(?:正在|努力|拼命)?(?:加载|载入)(?:中|更多\S{0,4}中)\W*$|^正在加载/i;

const TEXT_NOUN =
  '(?:repl(?:y|ies)|comments?|answers?|messages?|posts?|responses?|reviews?|items?|results?|rows?|lines?|text|article|story|thread|conversation|details|content|transcript|description)';

/** A quick test, which every wording below passes. */
export const MAY_SHOW_MORE =
  /more|show|load|view|see|read|expand|repl|hidden|展开|更多|全[文部]|加载|继续|剩余|更早|显示/i;

/** Says that more text will appear here. */
export const SHOWS_MORE = new RegExp(
  `^\\W{0,3}(?:(?:show|load|view|see|read|expand) (?:(?:all|the|more|older|earlier|previous|newer|full|entire|hidden|other|remaining|rest of|[\\d,]+) )+${TEXT_NOUN}` +
    `|(?:show|view|load) repl(?:y|ies)|(?:show|load|see) (?:[\\d,]+ )?(?:more|older|earlier)|show all|expand|[\\d,]+ (?:more |hidden )${TEXT_NOUN}|[\\d,]+ repl(?:y|ies))\\W*(?:[\\d,]+\\W*)?$` +
    '|^\\W{0,3}(?:点击)?(?:展开(?:阅读|查看)?(?:全文|全部|更多|剩余|其他)?|(?:加载|显示)(?:更多|全部|更早的?|历史)|查看(?:更多|全部|剩余|更早的?)(?=.*(?:回复|评论|回答|消息)))[\\s\\d%]*[条个]?(?:回复|评论|回答|消息|内容)?[\\s\\d()（）>»…. ]*$',
  'i',
);

/** Says so too, but is as often the way to another page. */
export const READS_ON =
  /^\W{0,3}(?:(?:read|view) more|more|(?:continue|keep) reading|read on|阅读全文|继续阅读|查看(?:更多|全文|全部)|更多|全文)\W*$/i;

/** Opens with a verb that changes something. The method of an API's operation does not. */
export const ACTS =
  /^\W{0,3}(?!(?:delete|post)\s*\/)(?:buy|order|pay|purchase|check ?out|book|donate|upgrade|add|create|new|delete|remove|cancel|clear|reset|discard|archive|send|submit|save|post|publish|apply|confirm|accept|approve|reject|decline|merge|deploy|run|execute|try|start|stop|restart|install|download|upload|export|import|print|share|invite|follow|unfollow|(?:un)?subscribe|like|(?:up|down)?vote|reply|comment|report|block|edit|rename|sign|log ?(?:in|out)|enable|disable|turn|switch|authori[sz]e|connect|generate|copy|filter|sort|choose|select|pick)\b|^(?:立即|马上|确认|一键)?(?:购买|下单|支付|付款|添加|新建|创建|删除|移除|取消|清空|重置|发送|提交|保存|发布|发表|确认|同意|运行|执行|下载|上传|导出|分享|关注|订阅|点赞|回复|举报|编辑|登录|注册|退出|注销|开启|关闭|复制|筛选|排序|选择)/i;

/** The actions that cost something, or cannot be undone. */
export const COSTS =
  /^\W{0,3}(?!delete\s*\/)(?:buy|pay|purchase|order now|place order|delete|remove|cancel|clear|reset|discard|send|submit|publish|confirm|accept|approve|(?:un)?subscribe|(?:sign|log) ?out)\b|^(?:立即|马上|确认|一键)?(?:购买|下单|支付|付款|删除|移除|取消|清空|重置|发送|提交|发布|确认|同意|退出|注销)/i;

/** Names an order or a filter of one list. */
export const REORDERS =
  /^(?:all|new(?:est)?|latest|oldest|recent|top|hot|best|popular|trending)(?:$|[^a-z ]| (?:first|posts|comments))|^(?:全部|最[新热早]|热门|推荐|默认|综合)/i;

export const NEXT_SLIDE = /next slide|下一[张页]幻灯片|下一张/i;
export const PREVIOUS_SLIDE = /prev(?:ious)? slide|上一[张页]幻灯片|上一张/i;
