const DAY = 86_400;

/** Such as `0:07`, `1:02:03` or `2 d 0:00:05`. It reads `0:00` only once the time is up. */
export function formatWait(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const clock = new Date((whole % DAY) * 1000).toISOString().slice(11, 19);
  if (whole >= DAY) return `${Math.floor(whole / DAY)} d ${clock.replace(/^0/, '')}`;
  return clock.replace(/^(00:)?0?/, '');
}
