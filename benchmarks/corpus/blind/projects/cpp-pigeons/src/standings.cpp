#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "loft.h"

namespace {
bool morePoints(const Pigeon& a, const Pigeon& b) { return a.points > b.points; }

bool loftName(const Pigeon& a, const Pigeon& b) { return a.loft < b.loft; }

void insertionSort(std::vector<int>& values) {
    for (std::size_t next = 1; next < values.size(); ++next) {
        const int held = values[next];
        int slot = static_cast<int>(next) - 1;
        while (slot >= 0 && values[slot] > held) {
            values[slot + 1] = values[slot];
            --slot;
        }
        values[std::max(slot, 0)] = held;
    }
}
}  // namespace

Flock trophies(Flock flock) {
    std::sort(flock.begin(), flock.end(), morePoints);
    flock.resize(std::min<std::size_t>(3, flock.size()));
    return flock;
}

Flock diplomas(Flock flock) {
    std::stable_sort(flock.begin(), flock.end(), morePoints);
    flock.resize(std::min<std::size_t>(20, flock.size()));
    return flock;
}

Flock loftSheet(Flock flock) {
    std::ranges::stable_sort(flock, morePoints);
    std::ranges::sort(flock, loftName);
    return flock;
}

Flock pointsSheet(Flock flock) {
    std::ranges::sort(flock, [](const Pigeon& a, const Pigeon& b) {
        return std::tie(b.points, a.clockedMinute, a.loft, a.ring) < std::tie(a.points, b.clockedMinute, b.loft, b.ring);
    });
    return flock;
}

std::vector<std::string> arrivals(const Flock& flock) {
    std::map<int, std::string> byMinute;
    for (const auto& bird : flock) byMinute[bird.clockedMinute] = bird.ring;
    std::vector<std::string> rings;
    for (const auto& [minute, ring] : byMinute) rings.push_back(ring);
    return rings;
}

std::vector<std::string> arrivalsByPoints(const Flock& flock) {
    std::multimap<int, std::string> byPoints;
    for (const auto& bird : flock) byPoints.emplace(bird.points, bird.ring);
    std::vector<std::string> rings;
    for (const auto& [points, ring] : byPoints) rings.push_back(ring);
    return rings;
}

std::vector<std::string> sharedRings(const Flock& first, const Flock& second) {
    std::vector<std::string> a, b, both;
    for (const auto& bird : first) a.push_back(bird.ring);
    for (const auto& bird : second) b.push_back(bird.ring);
    std::sort(a.begin(), a.end());
    std::sort(b.begin(), b.end());
    std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
    return both;
}

std::vector<std::string> sharedLofts(const Flock& first, const Flock& second) {
    std::vector<std::string> a, b, both;
    for (const auto& bird : first) a.push_back(bird.loft);
    for (const auto& bird : second) b.push_back(bird.loft);
    std::sort(a.begin(), a.end());
    std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
    return both;
}

int medianMinute(const Flock& flock) {
    std::vector<int> minutes;
    for (const auto& bird : flock) minutes.push_back(bird.clockedMinute);
    insertionSort(minutes);
    return minutes[minutes.size() / 2];
}
