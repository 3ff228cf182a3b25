"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { LIVE } from "./live-data";

const EVENTS = "/api/inbox/events";
const RETRY_MS = 3000;

/** Keeps the stream open until `signal` ends it. */
function listen(onChange: () => void, signal: AbortSignal): Promise<void> {
  let source: EventSource | undefined;
  function connect(): void {
    if (signal.aborted) return;
    source = new EventSource(EVENTS);
    source.addEventListener("message", onChange);
    source.addEventListener("error", () => {
      // A browser reconnects by itself after a lost connection, but not after an error status.
      if (source?.readyState !== EventSource.CLOSED) return;
      onChange();
      setTimeout(connect, RETRY_MS);
    });
  }
  connect();
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(source?.close()));
  });
}

/** A browser allows six connections to a site, so one visible tab listens and tells the others. */
export function LiveUpdates(): null {
  const queries = useQueryClient();
  useEffect(() => {
    const channel = new BroadcastChannel(EVENTS);
    let listening: AbortController | undefined;
    let fetching = Promise.resolve();
    let queued = false;

    /** One round at a time: cancelling a fetch for each change would starve a slow connection. */
    function refetch(): void {
      if (queued || document.hidden) return;
      queued = true;
      fetching = fetching.then(() => {
        queued = false;
        return queries.invalidateQueries({ queryKey: [LIVE] });
      });
    }
    function tellEveryTab(): void {
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no target
      channel.postMessage(null);
      refetch();
    }
    function followVisibility(): void {
      listening?.abort();
      if (document.hidden) return;
      const { signal } = (listening = new AbortController());
      const lead = (): Promise<void> | void => (signal.aborted ? undefined : listen(tellEveryTab, signal));
      // Locks need HTTPS or loopback. Without them, each visible tab listens for itself.
      if (isSecureContext) navigator.locks.request(EVENTS, { signal }, lead).catch(() => {});
      else void lead();
    }
    function onVisibilityChange(): void {
      followVisibility();
      refetch();
    }

    channel.addEventListener("message", refetch);
    document.addEventListener("visibilitychange", onVisibilityChange);
    followVisibility();
    return () => {
      listening?.abort();
      channel.close();
      document.removeEventListener("visibilitychange", onVisibilityChange);
    };
  }, [queries]);
  return null;
}
