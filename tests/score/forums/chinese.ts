import { avatar, broken, join, paragraphs, replyForm, stamp } from './markup.ts';
import { CHINESE } from './wording.ts';

export const CHINESE_LAYOUTS = {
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
  'a card in one cell, among header cells': {
    wording: CHINESE,
    url: 'https://example.test/read-htm-tid-6312345.html',
    render: (wording, posts) =>
      join(
        posts,
        (
          { name, text },
          at,
        ) => `<div class="t"><table><tr><th rowspan="2" class="r_two"><b>${name}</b><br><br>级别：初级粉丝<br>
        发帖：${at}12<br>威望：${at}2 点<br>注册：201${at}-02-11</th><th class="r_one">${at ? '' : `<h4>${wording.title}</h4>`}
        <div class="tpc_content">${broken(text)}</div></th></tr><tr><th><div class="tipad">Posted: ${stamp(at)}</div></th></tr></table></div>`,
      ),
  },
  'a row of its own under each floor': {
    wording: CHINESE,
    url: 'https://example.test/show.asp?id=81234',
    render: (wording, posts) =>
      `<h1>${wording.title}</h1>${join(
        posts,
        (
          { name, text },
          at,
        ) => `<div class="floor${at % 2}"><div class="postuserinfo"><div><font class="username"><b>${name}</b></font></div>
        <div>等级：初级粉丝</div><div>积分：${at}340</div></div><div class="post"><div id="text_${at}">${broken(text)}</div></div></div>
        <div class="under${at % 2}"><div class="left">${stamp(at)}</div><div class="right"><a href="#">举报</a></div></div>`,
      )}`,
  },
  'an author above the title, and unmarked names': {
    wording: CHINESE,
    url: 'https://club.example.test/bbs/thread/8a1b2c3d/107812345-1.html',
    render(wording, [first, ...rest]) {
      const card = (name, at) => `<div class="who"><div><a class="name" href="//i.example.test/${at}">${name}</a></div>
        <div class="brief"><div class="item">注册：201${at}年03月02日</div><div class="item">积分：${at}20</div></div></div>`;
      return `<div class="post">${card(first.name, 0)}<div class="site"><h1>${wording.title}</h1><div>发表于 ${stamp(0)}</div>
        <div class="words">${join(first.text.split('\n'), (line) => `<div class="paragraph">${line}</div>`)}</div>
        <div class="statement">${wording.rules}</div></div></div><ul class="floors">${join(
          rest,
          (
            { name, text },
            at,
          ) => `<li class="floor">${card(name, at + 1)}<div class="reply"><div class="top">发表于 ${stamp(at + 1)}</div>
          <div class="detail">${broken(text)}</div><ul class="acts"><li>举报</li><li>点赞</li></ul></div></li>`,
        )}</ul>`;
    },
  },
  'answers in a class that sounds like a footer': {
    wording: CHINESE,
    url: 'https://example.test/q/612345678',
    render: (wording, [first, ...rest]) => `<div class="Question"><h1>${wording.title}</h1>
      <div><a class="UserLink" href="/people/0">${first.name}</a></div><div class="RichText">${paragraphs(first.text)}</div></div>
      <div class="List">${join(
        rest,
        (
          { name, text },
          at,
        ) => `<div class="List-item"><div class="AuthorInfo"><div><a class="UserLink" href="/people/${at + 1}">${name}</a></div>
        <div class="AuthorInfo-badge">面朝大海，住在${'东南西北中外'[at]}岛上的普通人</div></div><div class="RichText CopyrightRichText">${paragraphs(text)}</div>
        <div class="ContentItem-time">发布于 ${stamp(at + 1)}</div></div>`,
      )}</div>`,
  },
};
