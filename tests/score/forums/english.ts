import { avatar, broken, join, list, paragraphs, replyForm } from './markup.ts';
import { ENGLISH } from './wording.ts';

export const ENGLISH_LAYOUTS = {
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
  'one table for the whole thread': {
    wording: ENGLISH,
    url: 'https://example.test/board2/viewtopic.php?t=4021',
    render: (wording, posts) =>
      `<h1>${wording.title}</h1><table><tr><th>Author</th><th>Message</th></tr>${join(
        posts,
        (
          { name, text },
          at,
        ) => `<tr><td class="row${at % 2}"><b>${name}</b><br><span>Deck hand<br><br>Joined: 1${at} Mar 2005<br>Posts: ${at}34</span></td>
        <td class="row${at % 2}"><div class="details">Posted: Thu May 0${at + 1}, 2025 7:2${at} pm</div><div class="postbody">${broken(text)}</div></td></tr>`,
      )}</table>`,
  },
  'names that open a menu': {
    wording: ENGLISH,
    url: 'https://example.test/showthread.php?t=4021',
    render: (wording, posts) =>
      `<h1>${wording.title}</h1>${join(
        posts,
        (
          { name, text },
          at,
        ) => `<div><table class="tborder"><tr><td class="thead">${at + 1} May 2025, 13:5${at}</td><td class="thead">#${at + 1}</td></tr>
        <tr><td class="alt2"><div id="postmenu_${at}"><a class="bigusername" href="member.php?u=${at}">${name}</a></div>
        <div class="smallfont"><div>Joined: Jun 201${at}</div><div>Posts: ${at}01</div></div></td><td class="alt1"><div>${broken(text)}</div></td></tr></table></div>`,
      )}`,
  },
  'ranks that are marked like names, and signatures like posts': {
    wording: ENGLISH,
    url: 'https://example.test/discussion/40213/evening-ferry',
    render: (wording, posts) =>
      `<h1>${wording.title}</h1><ul class="MessageList">${join(
        posts,
        (
          { name, text },
          at,
        ) => `<li class="Item"><div class="Item-Header"><div class="AuthorWrap"><a class="Username" href="/profile/${name}">${name}</a>
        <span class="AuthorInfo">Posts: ${at}31</span></div><div class="Meta">${at + 1} May 2025</div></div><div class="Item-Body"><div class="Message">${broken(text)}</div>
        <div class="Signature">Joined the crew in 198${at}, and still not sure which side is port.</div></div></li>`,
      )}</ul>`,
  },
};
