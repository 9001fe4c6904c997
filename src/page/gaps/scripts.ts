// Only a page's own scripts can draw more of it. Archives, mail previews and attachments are served with them forbidden.

interface Violation {
  originalPolicy: string;
  disposition: 'enforce' | 'report';
}

/** False only where the browser says so. */
export function runsScripts(document: Document): boolean {
  const view = document.defaultView;
  if (view?.matchMedia?.('(scripting: none)').matches) return false;
  if (!view?.ReportingObserver) return true;
  // A script may add a policy of its own once it has started, to keep others out.
  if (document.querySelector('meta[http-equiv="content-security-policy" i]')) return true;
  // A header cannot be read from the page, but a report of what its policy has blocked quotes it.
  const observer = new view.ReportingObserver(() => {}, { types: ['csp-violation'], buffered: true });
  observer.observe();
  const violations = observer.takeRecords().map(({ body }) => body as unknown as Violation);
  observer.disconnect();
  return !violations.some(
    ({ disposition, originalPolicy }) => disposition === 'enforce' && forbidsScripts(originalPolicy),
  );
}

function forbidsScripts(policy: string): boolean {
  const directives = policy.split(';').map((directive) => directive.trim().toLowerCase().split(/\s+/));
  const sourcesOf = (name: string) => directives.find(([own]) => own === name)?.slice(1);
  return ['script-src-elem', 'script-src-attr'].every((name) => {
    const sources = sourcesOf(name) ?? sourcesOf('script-src') ?? sourcesOf('default-src');
    return sources?.every((source) => source === "'none'");
  });
}
