export const MAX_BACKUP_UPLOAD_MEGABYTES = 2048;

/** Something in the data folder that a world can be restored from. */
export interface BackupEntry {
  /** Its place in the data folder, with `/` between folders. */
  readonly path: string;
  /** `copy` was taken before a change of rules; `replaced` is what a restore moved away. */
  readonly kind: 'archive' | 'export' | 'copy' | 'replaced';
  /** Milliseconds since 1970. */
  readonly time: number;
  /** A folder has none. */
  readonly bytes?: number;
}

export interface BackupContents {
  readonly worlds: readonly string[];
  readonly hasAccounts: boolean;
}

export interface AddedAccounts {
  readonly added: number;
  /** How many were left out because another account has their name. */
  readonly clashed: number;
}
