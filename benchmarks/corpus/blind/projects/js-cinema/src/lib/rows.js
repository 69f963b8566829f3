export function rowOfSeat(firstSeats, seatNo) {
  let from = 0;
  let to = firstSeats.length - 1;
  while (from < to) {
    const probe = Math.ceil((from + to) / 2);
    if (firstSeats[probe] <= seatNo) from = probe;
    else to = probe - 1;
  }
  return from;
}

export function bandOfRow(lastRows, row) {
  let from = 0;
  let to = lastRows.length - 1;
  while (from <= to) {
    const probe = (from + to) >>> 1;
    if (lastRows[probe] < row) from = probe + 1;
    else to = probe;
  }
  return from;
}
