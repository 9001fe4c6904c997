// Firefox's background page has a DOM, so it is the offscreen document too.
import '../offscreen/index.ts';
import './index.ts';
import browser from 'webextension-polyfill';
import { loadSettings } from '../storage/settings.ts';
import { pinPopup } from './popup.ts';

const applyToolbarSetting = async () => pinPopup(!(await loadSettings()).skipPopup);

browser.storage.local.onChanged.addListener(applyToolbarSetting);
void applyToolbarSetting();
