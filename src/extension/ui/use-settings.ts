import browser from 'webextension-polyfill';
import { loadSettings } from '../storage/settings.ts';
import { useLive } from './use-live.ts';

export const STORAGE_EVENTS = [browser.storage.local.onChanged];

export const useSettings = () => useLive(loadSettings, STORAGE_EVENTS);
