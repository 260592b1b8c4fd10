// What the page and its workers tell each other.

type SiteTrouble = "download" | "browser" | "memory" | "other";
type SiteReply = { status: number; text: string };
type WorkerQuestion = { route: string; text: string; token: string | null };
type WorkerNews = { progress: number } | { trouble: SiteTrouble } | { reply: SiteReply | null };

/** For offline.js: the release's folder, the text of index.html, and the digest of each other file by its path. */
declare const RELEASE: { name: string; page: string; digests: Record<string, string> };
