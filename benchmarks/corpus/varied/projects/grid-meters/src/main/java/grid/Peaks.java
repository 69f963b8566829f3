package grid;

import java.util.Arrays;

class Peaks {
    private long[] slots = new long[16];
    private int size;

    void add(long value) {
        if (size == slots.length) slots = Arrays.copyOf(slots, size * 2);
        int at = size++;
        while (at > 0 && slots[at / 2] < value) {
            slots[at] = slots[at / 2];
            at /= 2;
        }
        slots[at] = value;
    }

    long take() {
        long top = slots[0];
        long moved = slots[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && slots[child + 1] > slots[child]) child++;
            if (slots[child] <= moved) break;
            slots[at] = slots[child];
            at = child;
        }
        slots[at] = moved;
        return top;
    }
}
