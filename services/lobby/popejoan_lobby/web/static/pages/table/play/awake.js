// Keeps the screen awake during the viewer's own match.

/** A table that has been left alone for this long must not drain the battery. */
const IDLE = 10 * 60_000;

/** @param {TableClient} table @returns {View} */
export function awake(table) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  let isWanted = false;
  let activeAt = performance.now();

  async function renew() {
    const old = lock;
    // Plain HTTP has no wake lock, and a phone that is saving power refuses it.
    lock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
    (await old)?.release();
  }

  // A browser takes the lock back from a hidden page, and Safari may give it only during a tap.
  for (const name of ["visibilitychange", "click"]) {
    document.addEventListener(name, () => {
      activeAt = performance.now();
      renew();
    });
  }

  // This is not left to `draw`, which stops when the table is closed.
  setInterval(() => {
    const wanted = table.seat !== null && !table.isOver && performance.now() - activeAt < IDLE;
    if (wanted === isWanted) return;
    isWanted = wanted;
    renew();
  }, 1000);

  return {
    onEvent() {
      activeAt = performance.now();
    },
  };
}
