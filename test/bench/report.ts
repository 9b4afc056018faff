const shown = (value) => value?.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 }) ?? '–';

/** A result is a time (`ms`, and perhaps `baselineMs`) or an `amount` in the unit that its name gives. */
export class Report {
  #results = [];

  add(result) {
    this.#results.push(result);
    console.error(`  ${result.name}: ${shown(result.ms ?? result.amount)}`);
  }

  table() {
    const cells = this.#results.flatMap(({ name, entries, ms, amount, baselineMs }) => [
      { name, entries, value: ms ?? amount },
      ...(baselineMs ? [{ name: `${name} (baseline)`, entries, value: baselineMs }] : []),
    ]);
    const sizes = [...new Set(cells.map(({ entries }) => entries))];
    // The longest campaign's rows come first, since a short one has nothing far back to correct.
    const names = new Set(cells.toSorted((a, b) => b.entries - a.entries).map(({ name }) => name));
    const valueOf = (name, size) => cells.find((cell) => cell.name === name && cell.entries === size)?.value;
    const row = (name, values) => name.padEnd(44) + values.map((value) => shown(value).padStart(11)).join('');
    return [
      row('Milliseconds, by entries', sizes),
      ...[...names].map((name) =>
        row(
          name,
          sizes.map((size) => valueOf(name, size)),
        ),
      ),
    ].join('\n');
  }

  json() {
    const rounded = (ms) => (ms === undefined ? null : Math.round(ms * 10) / 10);
    return JSON.stringify(
      this.#results
        .filter((result) => 'ms' in result)
        .map(({ name, entries, ms, baselineMs }) => ({
          name,
          entries,
          ms: rounded(ms),
          baselineMs: rounded(baselineMs),
        })),
    );
  }
}
