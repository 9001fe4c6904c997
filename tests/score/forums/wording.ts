// One discussion in two languages. The names and texts are invented.
export const CHINESE = {
  title: '晚班渡轮最近总是晚点，有人知道原因吗',
  names: ['北码头老周', 'tide_77', '小满不满', '海风一号', '阿柴', '灯塔看守', 'lin2019'],
  longOpening:
    '我每天坐十九点那班船回岛上，这个月已经晚点了九次，最久的一次在码头等了四十分钟。\n问过售票处，说法每次都不一样，有时说是雾，有时说是等货车。\n想问问大家有没有同样的情况，要不要一起向公司反映一下？',
  shortOpening: '如题，这个月已经九次了',
  replies: [
    '我也遇到了，上周三等了半个多小时，广播里什么也没说。',
    '同问',
    '听船员讲是二号船进厂大修，现在只剩一条船来回跑，前面耽误一点，后面就全部顺延。\n修好大概要到六月底，这段时间建议改坐十八点的。',
    '坐等官方回复',
    '早班倒是很准时',
    '已经打过热线了，对方答应下周在码头贴出临时时刻表，到时候我拍照发上来。',
  ],
  terseReplies: ['帮顶', '感谢分享', '同问', '感谢分享', '路过看看，顺便帮顶一下', '感谢分享'],
  menu: ['首页', '论坛', '出行', '美食', '二手', '活动', '登录', '注册'],
  others: [
    '岛上哪家海鲜面最好吃，求推荐',
    '出一辆九成新折叠自行车，可小刀',
    '周末环岛徒步召集，还差三个人',
    '新码头的停车场怎么收费的',
    '台风季快到了，说说你家怎么准备',
  ],
  rules: '本站所有内容均由网友自行发布，仅代表作者个人观点，与本站立场无关，如有侵权请联系管理员删除。',
  prompt: '请文明发言，回复前请先阅读版规，恶意灌水、发布广告的账号将被禁言七天。',
};

export const ENGLISH = {
  title: 'Why is the evening ferry always late now?',
  names: ['northpier', 'tide_77', 'Marram', 'old_bosun', 'kittiwake', 'lampkeeper', 'jo2019'],
  longOpening:
    'I take the seven o’clock boat home every day, and it has been late nine times this month, once by forty minutes.\nThe ticket office gives another reason each time: fog, or a lorry that they had to wait for.\nHas anyone else noticed, and should we write to the company together?',
  shortOpening: 'Nine times this month already',
  replies: [
    'Same for me. Last Wednesday we waited half an hour and nothing was announced.',
    'Also wondering',
    'A deckhand told me that the second boat is in the yard, so one boat does every crossing and each delay is passed on.\nIt should be back by the end of June. Until then, take the six o’clock.',
    'Following this',
    'Mornings are fine though',
    'I rang them, and they promised to put up a temporary timetable next week. I will post a photo of it.',
  ],
  terseReplies: ['bump', 'Thanks!', 'Same here', 'Thanks!', 'Good to know, I will take the early one', 'Thanks!'],
  menu: ['Home', 'Forums', 'Travel', 'Food', 'For sale', 'Events', 'Log in', 'Register'],
  others: [
    'Where is the best fish soup on the island?',
    'Folding bicycle for sale, hardly used',
    'Coast walk on Saturday, three places left',
    'What does the new car park cost?',
    'How do you get ready for the storm season?',
  ],
  rules: 'Posts are the opinions of their authors. The owners of this site accept no liability for what members write.',
  prompt: 'Please be civil, and read the house rules before you answer. Adverts will get your account suspended.',
};
