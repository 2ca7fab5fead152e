import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageDetail } from "../report/page-data.ts";
import { required } from "../support/required.ts";

async function unpacked(index: number): Promise<PageDetail> {
  const element = document.getElementById(`detail-${index}`);
  const packed = atob(required(element?.textContent, `detail ${index} in the page`));
  const bytes = new Blob([Uint8Array.from(packed, (byte) => byte.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Returns a submission's evidence, source and replays, or undefined while they are unpacked. */
export function useDetail(index: number | undefined): PageDetail | undefined {
  const [loaded, setLoaded] = useState<{ index: number; detail: PageDetail }>();
  useEffect(() => {
    let isWanted = true;
    if (index !== undefined)
      unpacked(index).then((detail) => isWanted && setLoaded({ index, detail }));
    return () => {
      isWanted = false;
    };
  }, [index]);
  return loaded?.index === index ? loaded?.detail : undefined;
}

/** Returns the id of the student in view. It is kept in the URL so that Back works. */
export function useRoute(): string {
  const read = () => {
    try {
      return decodeURIComponent(location.hash.slice(1));
    } catch {
      return "";
    }
  };
  const [route, setRoute] = useState(read);
  useLayoutEffect(() => {
    const follow = () => setRoute(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  });
  return route;
}

/** Registers single-key shortcuts. They are ignored while a form field has the focus. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    function act(event: KeyboardEvent): void {
      const field = (event.target as Element).closest<HTMLElement>("input, textarea, select");
      if (field && event.key === "Escape") field.blur();
      const action = latest.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (field || !action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  }, []);
}
