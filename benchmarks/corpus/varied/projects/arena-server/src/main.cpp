#include <iostream>
#include "arena.h"

static void show(const Players& players) {
    for (const auto& p : players) std::cout << p.id << ' ' << p.score << '\n';
}

int main() {
    Players players;
    std::vector<int> banned;
    std::string cmd;
    while (std::cin >> cmd) {
        int a = 0, b = 0;
        if (cmd == "join" && std::cin >> a >> b) players.push_back({static_cast<int>(players.size()), a, b});
        else if (cmd == "ban" && std::cin >> a) banned.push_back(a);
        else if (cmd == "podium") show(podium(players));
        else if (cmd == "cut") show(qualifiers(players));
        else if (cmd == "table") show(standings(players));
        else if (cmd == "brackets") show(brackets(players));
        else if (cmd == "draw") show(seedDraw(players));
        else if (cmd == "spawn") show(spawnOrder(players));
        else if (cmd == "rank" && std::cin >> a) std::cout << rankOf(players, a) << '\n';
        else if (cmd == "round") std::cout << lootTier() << ' ' << mapChoice(7) << '\n';
        else if (cmd == "steer" && std::cin >> a >> b) std::cout << steer(a, b) << ' ' << reverseCourse(a) << '\n';
        else if (cmd == "eligible") for (int id : eligible(players, banned)) std::cout << id << '\n';
    }
}
