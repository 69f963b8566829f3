#include <algorithm>
#include <iterator>
#include <set>
#include "arena.h"

namespace {
struct Stronger {
    bool operator()(const Player& a, const Player& b) const { return a.score > b.score; }
};
}

Players podium(Players bySignup) {
    const auto n = std::min<std::size_t>(3, bySignup.size());
    std::partial_sort(bySignup.begin(), bySignup.begin() + n, bySignup.end(), Stronger{});
    bySignup.resize(n);
    return bySignup;
}

Players qualifiers(Players bySignup) {
    std::ranges::sort(bySignup, std::greater{}, &Player::score);
    if (bySignup.size() > 32) bySignup.resize(32);
    return bySignup;
}

Players standings(Players bySignup) {
    std::stable_sort(bySignup.begin(), bySignup.end(), Stronger{});
    if (bySignup.size() > 100) bySignup.resize(100);
    return bySignup;
}

Players brackets(const Players& players) {
    std::set<Player, Stronger> ordered(players.begin(), players.end());
    return {ordered.begin(), ordered.end()};
}

std::vector<int> eligible(const Players& players, std::vector<int> banned) {
    std::vector<int> ids, out;
    for (const auto& p : players) ids.push_back(p.id);
    std::sort(ids.begin(), ids.end());
    std::set_difference(ids.begin(), ids.end(), banned.begin(), banned.end(), std::back_inserter(out));
    return out;
}

int rankOf(const Players& players, int score) {
    std::vector<int> scores;
    for (const auto& p : players) scores.push_back(p.score);
    for (std::size_t i = 1; i < scores.size(); ++i) {
        const int held = scores[i];
        int j = static_cast<int>(i) - 1;
        for (; j > 0 && scores[j] < held; --j) scores[j + 1] = scores[j];
        scores[j + 1] = held;
    }
    int rank = 1;
    for (int s : scores) {
        if (s <= score) break;
        ++rank;
    }
    return rank;
}
