/** The address of the view that is shown. A fragment is part of it, as in `#inbox`, unless it names a place on the page. */
export function currentRoute(): string {
  const [address = ''] = location.href.split('#', 1);
  const name = new URLSearchParams(`name=${location.hash.slice(1)}`).get('name');
  const isPlace = !name || document.getElementById(name) || document.getElementsByName(name).length > 0;
  return isPlace ? address : location.href;
}
