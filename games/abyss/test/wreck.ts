// Rams the sea bed, backs off and rams it again, until the hull gives way.

export default async player => {
  const game = player.read('game');
  while (game.hull > 0 && player.tick < 6000) {
    const isBacking = player.tick % 110 > 65;
    await player.input({
      type: 'gamepad',
      axes: [0, isBacking ? 1 : -1],
      buttons: [0, 1, 0, 0, 0, 0, Number(!isBacking)],
    });
    await player.step();
  }
  await player.input({ type: 'gamepad', axes: [0, 0], buttons: [] });
  await player.step();
  return game.hull;
};
