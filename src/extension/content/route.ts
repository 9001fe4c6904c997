/** The address of the view that is shown. A fragment is part of it, as in `#inbox`, unless it names a place on the page. */
export function currentRoute(): string {
  const [address = ''] = location.href.split('#', 1);
  const name = new URLSearchParams(`name=${location.hash.slice(1)}`).get('name');
  // Sites that show their users' Markdown put a prefix before its ids.
  const places = name && `[id$="${CSS.escape(name)}"], a[name="${CSS.escape(name)}"]`;
  const isPlace = !places || name === 'top' || document.querySelector(places);
  return isPlace ? address : location.href;
}
