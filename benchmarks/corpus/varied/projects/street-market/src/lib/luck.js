function between(low, high) {
  return low + Math.floor(Math.random() * (high - low + 1));
}

function mix(list) {
  const out = list.slice();
  out.forEach((_, at) => {
    const other = between(0, out.length - 1);
    [out[at], out[other]] = [out[other], out[at]];
  });
  return out;
}

function deal(list) {
  const out = list.slice();
  out.forEach((_, at) => {
    const other = between(at, out.length - 1);
    [out[at], out[other]] = [out[other], out[at]];
  });
  return out;
}

module.exports = { between, mix, deal };
