#include <cstdint>
#include <random>
#include <utility>

#include "loft.h"

namespace {
std::mt19937& engine() {
    static std::mt19937 instance{std::random_device{}()};
    return instance;
}

std::uint32_t djb(const std::string& text) {
    std::uint32_t h = 5381;
    for (unsigned char c : text) h = h * 33 + c;
    return h;
}
}  // namespace

Flock auctionOrder(Flock flock) {
    for (std::size_t i = flock.size() - 1; i > 0; --i) {
        std::uniform_int_distribution<std::size_t> partner(0, i);
        std::swap(flock[i], flock[partner(engine())]);
    }
    return flock;
}

Flock basketOrder(Flock flock) {
    for (std::size_t i = flock.size() - 1; i > 0; --i) {
        std::uniform_int_distribution<std::size_t> partner(0, i - 1);
        std::swap(flock[i], flock[partner(engine())]);
    }
    return flock;
}

Pigeon dopingTest(const Flock& flock) {
    std::mt19937 generator;
    std::uniform_int_distribution<std::size_t> anyBird(0, flock.size() - 1);
    return flock[anyBird(generator)];
}

Pigeon ringCheck(const Flock& flock) {
    std::uniform_int_distribution<std::size_t> anyBird(0, flock.size() - 1);
    return flock[anyBird(engine())];
}

int poolSection(const std::string& loft) {
    const int code = static_cast<int>(djb(loft));
    return 1 + code % 6;
}

int clockBatch(const std::string& loft) {
    const std::uint32_t code = djb(loft);
    return 1 + static_cast<int>(code % 4);
}
