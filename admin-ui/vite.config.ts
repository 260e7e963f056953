import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/admin/',
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  // The server hands out only /admin/static, and only as files.
  build: { assetsDir: 'static', assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
});
