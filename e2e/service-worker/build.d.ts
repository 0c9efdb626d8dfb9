interface BuildFile {
  url: string;
  integrity: string;
}

/** What app/bundle tells the service worker about its build. */
declare const BUILD: {
  version: string;
  page: string;
  manifest: BuildFile;
  files: BuildFile[];
  book: BuildFile;
  icon: string;
  /** The catalogue's `page-alert-…` messages, and `friend`. */
  words: Record<string, string>;
};
