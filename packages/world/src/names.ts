/** A name with its case and width taken out, so that `AARON` and `aaron` are one person. */
export function foldName(name: string): string {
  return name.normalize('NFKC').trim().replace(/\s+/g, ' ').toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}
