/**
 * Runs in the page, before the app. A *sight* is an element that matches `selector`, and perhaps has `text`
 * or has `changed` its text. A time ends once the first frame that shows the sight has been painted.
 */
export function installStopwatch(atStart) {
  const textOf = (selector) => document.querySelector(selector)?.textContent;

  function painted({ selector, text = '', changed = false }) {
    const before = textOf(selector);
    const isSeen = (now) => now?.includes(text) && !(changed && now === before);
    return new Promise((resolve, reject) => {
      const observer = new MutationObserver(() => {
        const seen = isSeen(textOf(selector));
        const alert = !seen && textOf('[role=alert]');
        if (!alert && !seen) return;
        observer.disconnect();
        if (alert) return reject(new Error(`Waiting for ${selector}, the page said: ${alert}`));
        // A message posted from a frame's callback arrives after that frame's layout and paint.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });
  }

  window.stopwatch = {
    sinceStart: painted(atStart),
    arm(sight, trigger) {
      let start;
      const note = (event) => {
        // In Ctrl+Z, the key that asks for something is Z.
        if (['Control', 'Alt'].includes(event.key)) return;
        start = event.timeStamp;
        removeEventListener(trigger, note, true);
      };
      addEventListener(trigger, note, true);
      this.sinceTrigger = painted(sight).then((end) => {
        if (start === undefined) throw new Error(`${sight.selector} was seen before any ${trigger}.`);
        return end - start;
      });
    },
  };
}
