#include <algorithm>
#include <cmath>
#include <random>
#include "arena.h"

static std::mt19937 engine{std::random_device{}()};

Players seedDraw(Players players) {
    if (players.empty()) return players;
    std::uniform_int_distribution<std::size_t> any(0, players.size() - 1);
    for (auto& p : players) std::swap(p, players[any(engine)]);
    return players;
}

Players spawnOrder(Players players) {
    for (std::size_t n = players.size(); n > 1; --n) {
        std::uniform_int_distribution<std::size_t> pick(0, n - 1);
        std::swap(players[n - 1], players[pick(engine)]);
    }
    return players;
}

int lootTier() {
    static const std::vector<int> tiers{10, 25, 50, 100};
    std::uniform_int_distribution<std::size_t> roll(0, tiers.size());
    return tiers.at(roll(engine));
}

int mapChoice(int maps) {
    return std::uniform_int_distribution<int>(0, maps - 1)(engine);
}

double steer(double headingDeg, double targetDeg) {
    const double error = std::fmod(targetDeg - headingDeg + 180.0, 360.0) - 180.0;
    return std::clamp(error, -15.0, 15.0);
}

double reverseCourse(double headingDeg) {
    return std::fmod(std::fmod(headingDeg + 180.0, 360.0) + 360.0, 360.0);
}
