// Pieces that the layouts share.
export const join = (items, render) => items.map(render).join('');
export const list = (labels, to = '/f') => join(labels, (label, at) => `<li><a href="${to}/${at}">${label}</a></li>`);
export const paragraphs = (text) => join(text.split('\n'), (line) => `<p>${line}</p>`);
export const broken = (text) => text.replaceAll('\n', '<br>');
export const avatar = (at) => `<img src="/avatar/${at}.png" alt="">`;
export const stamp = (at) => `2025-05-0${at + 1} 1${at}:2${at}`;

export const frame = ({ menu, others, rules }, main) => `<div id="top"><ul>${list(menu)}</ul></div>
  <div id="wrap"><div class="left">${main}</div><div class="right"><ul>${list(others, '/other')}</ul></div></div>
  <div id="bottom"><p>${rules}</p><p>© 2025 example.test</p></div>`;

export const replyForm = ({ prompt }, heading, button) =>
  `<div class="editor"><h3>${heading}</h3><div class="tips">${prompt}</div><textarea></textarea><button>${button}</button></div>`;
