const BANDS = [
  { from: 0, fee: 1500 },
  { from: 20000, fee: 2500 },
  { from: 60000, fee: 4000 },
  { from: 150000, fee: 6500 },
];

exports.feeFor = (pence) => {
  let first = 0;
  let last = BANDS.length - 1;
  while (first < last) {
    const probe = Math.floor((first + last) / 2);
    if (BANDS[probe].from <= pence) first = probe;
    else last = probe - 1;
  }
  return BANDS[first].fee;
};
