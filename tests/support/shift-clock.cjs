// Preloaded into a server process, to put its clock SHIFT_CLOCK_MS milliseconds ahead.
const shiftMs = Number(process.env.SHIFT_CLOCK_MS);
const realNow = Date.now;
const now = () => realNow() + shiftMs;

globalThis.Date = new Proxy(Date, {
  construct: (RealDate, given, target) =>
    Reflect.construct(RealDate, given.length > 0 ? given : [now()], target),
  get: (RealDate, name) => (name === 'now' ? now : RealDate[name]),
});
