const [LEFT, WIDTH, TOP, ROW] = [80, 520, 34, 34];

/** An SVG of each workload's ratio to the peer, with a mark at its goal. */
export function plot(peer: string, rows: { name: string; ratio: number; goal: number }[]) {
  const most = Math.ceil(Math.max(...rows.flatMap(({ ratio, goal }) => [ratio, goal])));
  const x = (ratio) => Math.round(LEFT + (ratio / most) * WIDTH);
  const bottom = TOP + rows.length * ROW;
  const ticks = Array.from(
    { length: most + 1 },
    (_, at) => `<path d="M${x(at)} ${TOP}V${bottom}" stroke="${at === 1 ? '#333' : '#ddd'}"/>
<text x="${x(at)}" y="${bottom + 16}" text-anchor="middle">${at === 1 ? peer : `${at}×`}</text>`,
  );
  const bars = rows.map(({ name, ratio, goal }, index) => {
    const y = TOP + index * ROW + 6;
    return `<text x="${LEFT - 8}" y="${y + 16}" text-anchor="end">${name}</text>
<rect x="${LEFT}" y="${y}" width="${x(ratio) - LEFT}" height="22" fill="#2f6690"/>
<text x="${LEFT + 6}" y="${y + 16}" fill="#fff">${ratio.toFixed(2)}×</text>
<path d="M${x(goal)} ${y - 3}v28" stroke="#e07a10" stroke-width="3"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${LEFT + WIDTH + 30}" height="${bottom + 28}" font-family="sans-serif" font-size="13">
<title>Drudge's rate as a multiple of ${peer}'s</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${LEFT}" y="20">Drudge's rate as a multiple of ${peer}'s. An orange mark is the goal.</text>
${[...ticks, ...bars].join('\n')}
</svg>
`;
}
