// Loads what a member needs at a club's table, which other tables do without.

/** @param {TableClient} table @returns {View} */
export function clubLoader(table) {
  return {
    async onJoined() {
      const { club, key } = table.ticket ?? {};
      if (!club || !key) return;
      // If it cannot be loaded, a plain link leads back to the club.
      const loaded = await import("./club.js").catch(() => undefined);
      table.club ??= loaded && new loaded.ClubTable(table, club, key);
      table.draw();
    },
  };
}
