/** A URL without its anchor. A fragment that starts `#/` or `#!` is a route, and stays. */
export const routeOf = (url: string): string => url.replace(/#(?![/!]).*/s, '');
