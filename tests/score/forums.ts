// One discussion, set in the markup of several kinds of forum software. The names and texts are invented.
const join = (items, render) => items.map(render).join('');
const list = (labels, to = '/f') => join(labels, (label, at) => `<li><a href="${to}/${at}">${label}</a></li>`);
const paragraphs = (text) => join(text.split('\n'), (line) => `<p>${line}</p>`);
const broken = (text) => text.replaceAll('\n', '<br>');
const avatar = (at) => `<img src="/avatar/${at}.png" alt="">`;
const stamp = (at) => `2025-05-0${at + 1} 1${at}:2${at}`;

const CHINESE = {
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

const ENGLISH = {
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

const frame = ({ menu, others, rules }, main) => `<div id="top"><ul>${list(menu)}</ul></div>
  <div id="wrap"><div class="left">${main}</div><div class="right"><ul>${list(others, '/other')}</ul></div></div>
  <div id="bottom"><p>${rules}</p><p>© 2025 example.test</p></div>`;

const replyForm = ({ prompt }, heading, button) =>
  `<div class="editor"><h3>${heading}</h3><div class="tips">${prompt}</div><textarea></textarea><button>${button}</button></div>`;

/** Each takes the wording and the posts, of which the first opens the thread, and gives the page's main column. */
const LAYOUTS = {
  'floors with a member card': {
    wording: CHINESE,
    url: 'https://bar.example.test/p/8123456789',
    render: (wording, posts) =>
      `<h3 class="core_title_txt">${wording.title}</h3><div class="p_postlist">${join(
        posts,
        (
          { name, text },
          at,
        ) => `<div class="l_post"><div class="d_author"><ul class="p_author"><li class="icon">${avatar(at)}</li>
        <li class="d_name"><a class="p_author_name" href="/home/main?id=${at}">${name}</a></li>
        <li class="l_badge"><a href="/level"><div class="d_badge_title">初级粉丝</div><div class="d_badge_lv">${at + 1}</div></a></li></ul></div>
        <div class="d_post_content_main"><div class="p_content"><div class="d_post_content">${broken(text)}</div></div>
        <div class="core_reply"><div class="post-tail-wrap"><span>IP属地:浙江</span> <span>${at + 1}楼</span> <span>${stamp(at)}</span></div>
        <div class="p_reply"><a href="#">回复</a></div></div></div></div>`,
      )}</div>${replyForm(wording, '发表回复', '发表')}`,
  },
  'a topic box and a table for each reply': {
    wording: CHINESE,
    url: 'https://example.test/t/1034567',
    render: (wording, [first, ...rest]) => `<div class="box"><div class="header"><h1>${wording.title}</h1>
      <small class="gray"><a href="/member/0">${first.name}</a> · 3 天前 · 1204 次点击</small></div>
      <div class="cell"><div class="topic_content">${paragraphs(first.text)}</div></div></div>
      <div class="box"><div class="cell"><span class="gray">${rest.length} 条回复 • ${stamp(6)}</span></div>${join(
        rest,
        ({ name, text }, at) => `<div id="r_${at}" class="cell"><table><tr><td>${avatar(at)}</td><td>
          <div class="fr"><span class="no">${at + 1}</span></div><strong><a class="dark" href="/member/${at}">${name}</a></strong>
          <span class="ago">${at + 1} 小时前</span><div class="reply_content">${broken(text)}</div></td></tr></table></div>`,
      )}</div>${replyForm(wording, '添加一条新回复', '回复')}`,
  },
  'a table for each floor, under a script address': {
    wording: CHINESE,
    url: 'https://example.test/read.php?tid=40123456',
    render: (wording, posts) =>
      `<h1 class="x">${wording.title}</h1><div id="m_posts_c">${join(
        posts,
        (
          { name, text },
          at,
        ) => `<table class="forumbox postbox"><tr class="postrow"><td class="c1"><div class="posterinfo">
        <div><a class="author" href="/nuke.php?uid=${at}">${name}</a></div>${avatar(at)}
        <div class="stat">级别: 学徒 威望: ${at} 注册: 19-0${at + 1}-12</div></div></td>
        <td class="c2"><div class="postInfo"><span>${stamp(at)}</span></div><span class="postcontent ubbcode">${broken(text)}</span></td></tr></table>`,
      )}</div>${replyForm(wording, '快速发帖', '发表回复')}`,
  },
  'generated class names': {
    wording: CHINESE,
    url: 'https://bbs.example.test/62345678.html',
    render: (wording, [first, ...rest]) => `<div class="index_a1x"><h1 class="index_n4m">${wording.title}</h1>
      <span>${rest.length}回复 / 2亮 / 5120 浏览</span></div>
      <div class="index_p0q"><div class="index_u7"><a href="https://my.example.test/0">${first.name}</a><span>楼主 ${stamp(0)}</span><span>发布于浙江</span></div>
      <div class="index_t3d">${paragraphs(first.text)}</div><div class="index_op"><div>推荐 (3)</div><div>评论 (6)</div><div>收藏</div><div>分享</div></div></div>
      <div class="index_w9"><div class="index_h2">全部回帖</div>${join(
        rest,
        ({ name, text }, at) => `<div class="index_r5"><div>${avatar(at)}</div><div class="index_c8">
          <div class="index_u8"><a href="https://my.example.test/${at}">${name}</a><span>${stamp(at + 1)}</span><span>发布于上海</span></div>
          <div class="index_d2">${paragraphs(text)}</div><div class="index_o3"><div>亮了(${at})</div><div>回复</div></div></div></div>`,
      )}</div>`,
  },
  'a group topic with comments': {
    wording: CHINESE,
    url: 'https://example.test/group/topic/305123456/',
    render: (wording, [first, ...rest]) => `<div class="article"><h1>${wording.title}</h1><div class="topic-doc">
      <h3><span class="from">来自: <a href="/people/0/">${first.name}</a></span> <span class="create-time">${stamp(0)}</span></h3>
      <div class="topic-content"><div class="rich-content">${paragraphs(first.text)}</div></div></div>
      <div class="sns-bar"><a href="#">赞</a> <a href="#">转发</a> <a href="#">收藏</a></div><ul id="comments" class="topic-reply">${join(
        rest,
        (
          { name, text },
          at,
        ) => `<li class="comment-item reply-item"><div class="user-face">${avatar(at)}</div><div class="reply-doc">
          <div class="bg-img-green"><h4><a href="/people/${at}/">${name}</a> <span class="pubtime">${stamp(at + 1)} 浙江</span></h4></div>
          <p class="reply-content">${broken(text)}</p><div class="operation-div"><a href="#">赞</a> <a href="#">回应</a></div></div></li>`,
      )}</ul>${replyForm(wording, '你的回复', '加上去')}</div>`,
  },
  'a line of credits over each floor': {
    wording: CHINESE,
    url: 'https://example.test/post-free-6123456-1.shtml',
    generator: 'phpwind 8.7',
    render: (wording, posts) =>
      `<h1 class="atl-title">${wording.title}</h1><div class="atl-main">${join(
        posts,
        ({ name, text }, at) => `<div class="atl-item"><div class="atl-head"><div class="atl-info">
        <span>${at ? '作者' : '楼主'}：<a href="/${at}">${name}</a></span> <span>时间：${stamp(at)}</span></div></div>
        <div class="atl-content"><div class="bbs-content">${broken(text)}</div>
        <div class="atl-reply"><a href="#">举报</a> | <span>${at + 1}楼</span> | <a href="#">点赞</a> | <a href="#">打赏</a></div></div></div>`,
      )}</div>${replyForm(wording, '发表回复', '回复')}`,
  },
  'nested tables with ranks and signatures': {
    wording: CHINESE,
    url: 'https://example.test/thread-81234-1-1.html',
    generator: 'Discuz! X3.4',
    render: (
      wording,
      posts,
    ) => `<div id="postlist" class="pl bm"><table><tr><td class="pls"><div class="hm">查看: 512 | 回复: 6</div></td>
      <td class="plc"><h1 class="ts"><span id="thread_subject">${wording.title}</span></h1></td></tr></table>${join(
        posts,
        (
          { name, text },
          at,
        ) => `<div id="post_${at}"><table class="plhin"><tr><td class="pls" rowspan="2"><div class="pls favatar">
          <div class="pi"><div class="authi"><a class="xw1" href="home.php?mod=space&uid=${at}">${name}</a></div></div><div class="avatar">${avatar(at)}</div>
          <div class="tns"><table><tr><th><p><a href="#">${at + 3}</a></p>主题</th><th><p><a href="#">${at + 40}</a></p>回帖</th><td><p><a href="#">${at}88</a></p>积分</td></tr></table></div>
          <p><em><a href="#">初级粉丝</a></em></p><ul class="xl"><li><a href="#">发消息</a></li></ul></div></td>
          <td class="plc"><div class="pi"><strong><a href="#">${at + 1}楼</a></strong><div class="authi"><em>发表于 ${stamp(at)}</em> | <a href="#">只看该作者</a></div></div>
          <div class="pct"><div class="pcb"><div class="t_fsz"><table><tr><td class="t_f">${broken(text)}</td></tr></table></div></div></div></td></tr>
          <tr><td class="plc plm"><div class="sign">面朝大海，第${at + 2}年</div></td></tr>
          <tr><td class="pls"></td><td class="plc"><div class="po"><a href="#">回复</a> <a href="#">举报</a></div></td></tr></table></div>`,
      )}</div><form id="fastpostform">${replyForm(wording, '快速回复', '发表回复')}</form>`,
  },
  'a question with answers signed below': {
    wording: CHINESE,
    url: 'https://ask.example.test/question/1712345678.html',
    render: (wording, [first, ...rest]) => `<article class="qb-content"><div class="wgt-ask"><h1>${wording.title}</h1>
      <div class="q-content">${broken(first.text)}</div><div class="ask-info"><a href="/usercenter?uid=0">${first.name}</a> <a href="#">我来答</a></div></div>
      <div class="wgt-answers"><div class="hd">${rest.length}个回答</div>${join(
        rest,
        ({ name, text }, at) => `<div class="bd answer"><div class="answer-text">${broken(text)}</div>
          <div class="wgt-replyer"><a href="/usercenter?uid=${at}">${name}</a> <span>2025-05-0${at + 2} · TA获得超过${at + 1}2个赞</span></div>
          <div class="wgt-eva"><span>已赞过</span><span>已踩过</span><div>你对这个回答的评价是？</div></div></div>`,
      )}</div></article>`,
  },
  'a tree of comments, each in a form': {
    wording: ENGLISH,
    url: 'https://example.test/r/island/comments/1rkuxq/why_is_the_evening_ferry/',
    render(wording, [first, ...rest]) {
      const comment = ({ name, text }, at, inner = '') => `<div class="thing comment"><div class="entry">
        <p class="tagline"><a class="expand" href="#">[–]</a><a class="author" href="/user/${name}">${name}</a> <span class="score">${at + 2} points</span> <time>${at + 2} hours ago</time></p>
        <form class="usertext"><div class="usertext-body"><div class="md">${paragraphs(text)}</div></div></form>
        <ul class="flat-list buttons">${list(['permalink', 'save', 'report', 'reply'])}</ul></div><div class="child">${inner}</div></div>`;
      const pairs = [0, 2, 4]
        .filter((at) => rest[at])
        .map((at) => comment(rest[at], at, rest[at + 1] && comment(rest[at + 1], at + 1)));
      return `<div class="content" role="main"><div class="thing link"><p class="title"><a href="#">${wording.title}</a></p>
        <p class="tagline">submitted <time>9 hours ago</time> by <a class="author" href="/user/0">${first.name}</a></p>
        <form class="usertext"><div class="usertext-body"><div class="md">${paragraphs(first.text)}</div></div></form></div>
        <div class="commentarea"><div class="sitetable nestedlisting">${pairs.join('')}</div></div></div>`;
    },
  },
  'indented table rows': {
    wording: ENGLISH,
    url: 'https://news.example.test/item?id=40123456',
    render: (
      wording,
      [first, ...rest],
    ) => `<table class="fatitem"><tr class="athing"><td class="title"><a href="#">${wording.title}</a></td></tr>
      <tr><td class="subtext">31 points by <a class="hnuser" href="user?id=0">${first.name}</a> <a href="#">9 hours ago</a> | <a href="#">hide</a></td></tr>
      <tr><td><div class="toptext">${paragraphs(first.text)}</div></td></tr></table><table class="comment-tree">${join(
        rest,
        ({ name, text }, at) => `<tr class="athing comtr"><td><table><tr><td class="ind"></td><td class="default">
          <div><span class="comhead"><a class="hnuser" href="user?id=${at}">${name}</a> <a href="#">${at + 2} hours ago</a> | <a href="#">next</a></span></div>
          <div class="comment"><div class="commtext">${text.replace('\n', '<p>')}</div><div class="reply"><p><a href="#">reply</a></p></div></div></td></tr></table></td></tr>`,
      )}</table>`,
  },
  'a stream of posts': {
    wording: ENGLISH,
    url: 'https://example.test/d/4021-why-is-the-evening-ferry-late',
    render: (wording, posts) =>
      `<header class="Hero"><h1>${wording.title}</h1></header><div class="PostStream">${join(
        posts,
        (
          { name, text },
          at,
        ) => `<div class="PostStream-item"><article class="CommentPost Post"><header class="Post-header"><ul>
        <li class="item-user"><h3 class="PostUser-name"><a href="/u/${name}">${avatar(at)} <span class="username">${name}</span></a></h3></li>
        <li class="item-meta"><a href="#"><time>${at + 2} days ago</time></a></li></ul></header><div class="Post-body">${paragraphs(text)}</div>
        <aside class="Post-actions"><ul><li><button>Like</button></li><li><button>Reply</button></li></ul></aside></article></div>`,
      )}</div>${replyForm(wording, 'Add your answer here', 'Post')}`,
  },
  'posts that quote with a name and a date': {
    wording: ENGLISH,
    url: 'https://example.test/forum/viewtopic.php?t=4021',
    render(wording, posts) {
      const quote = (
        line,
      ) => `<blockquote><div><cite><a href="memberlist.php?u=0">${posts[0].name}</a> wrote: Thu May 01, 2025 7:20 pm</cite>
        <div class="quote-text">As I said: ${line}</div></div></blockquote>`;
      const quotes = (at) => (at === 3 || at === 4 ? join(wording.longOpening.split('\n'), quote) : '');
      return `<h2 class="topic-title"><a href="#">${wording.title}</a></h2>${join(
        posts,
        (
          { name, text },
          at,
        ) => `<div class="post bg${at % 2}"><div class="inner"><dl class="postprofile"><dt><a class="username" href="memberlist.php?u=${at}">${name}</a></dt>
          <dd>Posts: ${at}4</dd><dd>Joined: Mon Dec 1${at}, 2017 9:28 pm</dd></dl><div class="postbody"><h3><a href="#p${at}">${at ? 'Re: ' : ''}${wording.title}</a></h3>
          <p class="author">by <a class="username" href="memberlist.php?u=${at}">${name}</a> » Thu May 0${at + 1}, 2025 7:2${at} pm</p>
          <div class="content">${quotes(at)}${broken(text)}</div></div><div class="back2top"><a href="#top">Top</a></div></div></div>`,
      )}`;
    },
  },
};

/** Words that only the software says. */
export const FURNITURE = /初级粉丝|威望|积分|面朝大海|举报|已赞过|评价是|亮了|permalink|Joined|Posts: /;

export const FORUMS = Object.entries(LAYOUTS).flatMap(([layout, { wording, url, generator, render }]) =>
  [
    ['a long opening and six replies', wording.longOpening, wording.replies],
    ['a short opening and six replies', wording.shortOpening, wording.replies],
    ['two short replies', wording.longOpening, [wording.replies[1], wording.replies[4]]],
    ['one reply', wording.longOpening, wording.replies.slice(0, 1)],
    ['no reply', wording.longOpening, []],
  ].map(([shape, opening, replies]) => {
    const posts = [opening, ...replies].map((text, at) => ({ name: wording.names[at], text }));
    const head = `<title>${wording.title} - ${wording.menu[1]}</title>${generator ? `<meta name="generator" content="${generator}">` : ''}`;
    const html = `<!doctype html>${head}<body>${frame(wording, render(wording, posts))}`;
    return { layout, shape, url, html, posts, noise: [wording.rules, wording.prompt, ...wording.others] };
  }),
);
