pub fn ordered(values: Vec<i32>) -> Vec<i32> {
    if values.len() < 2 {
        return values;
    }
    let pivot = values[values.len() / 2];
    let mut out = ordered(values.iter().copied().filter(|v| *v < pivot).collect());
    out.push(pivot);
    out.extend(ordered(values.iter().copied().filter(|v| *v > pivot).collect()));
    out
}

pub fn slowest(values: Vec<i32>) -> Option<i32> {
    let mut heap: Vec<i32> = Vec::new();
    for v in values {
        heap.push(v);
        let mut i = heap.len() - 1;
        while i > 0 && heap[(i - 1) / 2] < heap[i] {
            heap.swap(i, (i - 1) / 2);
            i = (i - 1) / 2;
        }
    }
    heap.first().copied()
}
