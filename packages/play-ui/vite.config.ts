import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  // The server hands out only /static, and only as files.
  build: { assetsDir: 'static', assetsInlineLimit: 0 },
});
