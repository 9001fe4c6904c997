// Firefox's background page has a DOM, so it is the offscreen document too.
import '../offscreen/index.ts';
import './index.ts';
