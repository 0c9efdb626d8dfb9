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
};
