// What the admin's pages are told about a running server.

export interface ManagedWorld {
  readonly name: string;
  readonly title: string;
}
