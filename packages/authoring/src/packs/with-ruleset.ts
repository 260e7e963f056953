export const ARCHIVE_ENDING = /\.(tar\.gz|tgz)$/i;

/** Gives `work` a reference to a ruleset on disk: the same one, or that in an archive, which is unpacked for as long. */
export async function withRuleset<T>(reference: string, work: (ruleset: string) => Promise<T>): Promise<T> {
  if (!ARCHIVE_ENDING.test(reference)) return work(reference);
  return (await import('./rules-archive.js')).withUnpacked(reference, work);
}
