packages:
  - packages/*
  - admin-ui
allowBuilds:
  better-sqlite3: true
  esbuild: false
