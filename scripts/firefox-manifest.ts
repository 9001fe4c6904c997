import manifest from '../manifest.json' with { type: 'json' };

const { minimum_chrome_version: _, side_panel, ...shared } = manifest;
const CHROME_ONLY_PERMISSIONS = ['offscreen', 'sidePanel'];

/** The one manifest, in Firefox's terms: a background page and a sidebar. */
export const firefoxManifest = {
  ...shared,
  action: { ...manifest.action, default_popup: 'src/extension/popup/popup.html', default_area: 'navbar' },
  background: { scripts: ['src/extension/background/firefox.ts'], type: 'module' as const },
  sidebar_action: {
    default_panel: side_panel.default_path,
    default_title: manifest.name,
    default_icon: manifest.action.default_icon,
    open_at_install: false,
  },
  permissions: manifest.permissions.filter((name) => !CHROME_ONLY_PERMISSIONS.includes(name)),
  browser_specific_settings: {
    gecko: {
      id: 'feedmark@feedmark',
      strict_min_version: '142.0',
      data_collection_permissions: { required: ['none' as const] },
    },
  },
};
