// `drudge serve`, for `npm start`. npm passes SIGTERM only to its shell, which may die without passing it on, and the
// server would be left holding its port and its worlds. So losing the parent counts as that signal.
const parent = process.ppid;
setInterval(() => {
  if (process.ppid !== parent) process.emit('SIGTERM');
}, 100).unref();

process.argv.splice(2, 0, 'serve');
await import('../dist/cli.js');
