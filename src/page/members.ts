// How pages mark the people who write on them.
import { attribute } from './snapshot/dom.ts';
import type { PageElement } from './snapshot/nodes.ts';

const AUTHOR = /author|byline|user[-_]?(?:name|link|details|info|card)|poster|nick|(?:^|\s)user(?:\s|$)/i;
const PROFILE =
  /(?:^|\/)(?:u|users?|members?|people|profiles?)[/?.]|\/@[\w.@-]+\/?$|memberlist|\b(?:uid|userid|showuser)[=-]\d|=(?:space|profile)/i;
/** A guest's buttons lead here, and sites keep these pages beside their members'. */
const ENTRANCE = /[/=](?:log|sign)[-_]?(?:in|on|up)(?:$|[/?&#.])|[/=]register(?:$|[/?&#.])/i;

export const isProfileUrl = (href: string): boolean => PROFILE.test(href) && !ENTRANCE.test(href);

export const marksAuthor = (element: PageElement): boolean =>
  AUTHOR.test(element.className) || (element.tag === 'a' && isProfileUrl(attribute(element, 'href') ?? ''));

export const LONGEST_CARD = 200;
/** A line of the card that a forum sets beside each post. */
const PROFILE_FACT =
  /(?:posts|messages|joined|join date|registered|reputation|thanks|级别|等级|威望|积分|帖子|发帖|注册(?:时间)?) ?[:：].{0,24}\d/i;

/** An old forum sets a name and its owner's counters in one cell, with only line breaks between. */
export const isCard = (text: string): boolean => text.length <= LONGEST_CARD && text.search(PROFILE_FACT) > 1;
