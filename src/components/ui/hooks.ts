import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RefObject } from 'preact';
import { houseRules, SITE_RULINGS, type HouseRules } from '../../state/house-rules.ts';
import type { Slot } from '../../state/slot.ts';

/** False on the server and in the first render. Controls wait for it, so that no tap is lost. */
export function useMounted(): boolean {
  const [mounted, setMounted] = useState(false);
  useLayoutEffect(() => setMounted(true), []);
  return mounted;
}

interface Stored<Store> {
  /** False until the widget knows whom it plays for. */
  ready: boolean;
  store: Store | null;
  rules: HouseRules;
}

/** What the browser has stored. The first render gets nothing, so that it matches the server's. */
export function useStored<Store>(slot: Slot<Store>): Stored<Store> {
  useLayoutEffect(slot.wake, []);
  const mounted = useMounted();
  if (!mounted) return { ready: false, store: null, rules: SITE_RULINGS };
  return {
    ready: !slot.loading.value || slot.store.value !== null,
    store: slot.store.value,
    rules: houseRules.value,
  };
}

/** A module that is fetched once it is wanted. */
export function useModule<Module>(load: () => Promise<Module>, wanted: boolean): Module | null {
  const [module, setModule] = useState<Module | null>(null);
  useEffect(() => {
    if (wanted) void load().then(setModule);
  }, [wanted]);
  return module;
}

/** When a change removes the button that had the focus, the focus goes to this element instead. */
export function useFocusRescue<Target extends HTMLElement>(change: unknown): RefObject<Target> {
  const target = useRef<Target>(null);
  const focusedBefore = typeof document === 'undefined' ? null : document.activeElement;
  useLayoutEffect(() => {
    if (focusedBefore?.isConnected === false) target.current?.focus();
  }, [change]);
  return target;
}
