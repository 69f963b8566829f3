#include <algorithm>
#include <fstream>

#include "loft.h"

Flock readEntries(const std::string& file) {
    Flock flock;
    std::ifstream in(file);
    for (Pigeon bird; in >> bird.ring >> bird.loft >> bird.points >> bird.clockedMinute;) flock.push_back(bird);
    std::stable_sort(flock.begin(), flock.end(),
                     [](const Pigeon& a, const Pigeon& b) { return a.clockedMinute < b.clockedMinute; });
    return flock;
}
